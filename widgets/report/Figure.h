#pragma once

#include "models/run/Series.h"
#include "widgets/plot/Drawing.h"

#include <QSize>
#include <QString>

#include <stop_token>

namespace lockstep {

/// Figures are laid out in units of 1/96 inch, whatever they are saved at.
inline constexpr int FigureUnitsPerInch = 96;

inline constexpr QMargins FigureMargins(24, 18, 24, 14);

/// A finished drawing, as vectors and text. It is cheap to copy, and any thread may paint it.
class Figure {
public:
    Figure() = default;
    /// The parts stand one under another, inside the margins. It is higher than `size` if they need that.
    Figure(QString title, QSize size, std::vector<Drawing> parts);

    /// The width inside the margins.
    static int widthIn(QSize size) { return size.shrunkBy(FigureMargins).width(); }
    /// What those parts leave to one more; less than nothing when the size has no height.
    static QSize roomIn(QSize size, std::vector<Drawing> parts);

    QSize size() const { return m_size; }
    const QString& title() const { return m_title; }
    /// Fills the rectangle from the painter's origin to size().
    void paint(QPainter& painter) const;

private:
    std::shared_ptr<const Drawing> m_drawing;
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
    std::stop_token stop; ///< a figure that was stopped lacks parts, and must not be used

    QString titleOr(const QString& usual) const { return title.isEmpty() ? usual : title; }
    /// With a width that is `natural` unless one is given, and then `least` at least.
    QSize sizeOr(int natural, int least) const
    {
        return size.isEmpty() ? QSize(natural, 0) : size.expandedTo({least, 0});
    }
};

/// Makes a figure. Any thread may call it, as it may the functions that make each kind. They need a QApplication, and
/// off its thread they need its event loop and the `stop` of their Worker: see chartDrawing().
using FigureMaker = std::function<Figure(const FigureOptions&)>;

} // namespace lockstep
