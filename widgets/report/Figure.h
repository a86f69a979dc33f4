#pragma once

#include "models/analysis/Matrix.h"
#include "models/review/Evaluation.h"
#include "models/scene/ViewOptions.h"

#include <QSize>
#include <QString>

#include <functional>

class QPainter;

namespace lockstep {

/// Figures are laid out in units of 1/96 inch, whatever they are saved at.
inline constexpr int FigureUnitsPerInch = 96;

/// A finished drawing, as vectors and text. It is cheap to copy, and any thread may paint it.
class Figure {
public:
    /// It must own all that it draws, and change none of it.
    using Painting = std::function<void(QPainter&)>;

    Figure() = default;
    Figure(Painting painting, QSize size, QString title);

    QSize size() const { return m_size; }
    const QString& title() const { return m_title; }
    /// Fills the rectangle from the painter's origin to size().
    void paint(QPainter& painter) const;

private:
    std::shared_ptr<const Painting> m_painting;
    QSize m_size;
    QString m_title;
};

/// What a comparison has besides its verdict and its panes.
struct FigureParts {
    bool legend = true;
    bool table = true;
    bool findings = true;
    bool annotations = true; ///< and the reviewer's comments on runs
};

struct FigureOptions {
    QSize size; ///< empty for one that suits the content; one too small for the content is enlarged
    FigureParts parts;
    std::optional<StepRange> steps; ///< empty for the window if one is given, else all steps
    QString title; ///< empty for one made from the runs' names
    bool withStepTime = false; ///< under a comparison's panes
};

// These need a QApplication, and its thread.

/// The runs that are shown, with their verdicts and speed.
Figure comparisonFigure(const EvaluationPtr& evaluation, const ViewOptions& view = {},
                        const FigureOptions& options = {});
Figure matrixFigure(const Matrix& matrix, const CompareOptions& compared, const FigureOptions& options = {});

} // namespace lockstep
