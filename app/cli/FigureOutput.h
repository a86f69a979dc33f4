#pragma once

#include "app/cli/Arguments.h"
#include "widgets/report/Figure.h"
#include "widgets/report/Figures.h"

#include <QStringList>

namespace lockstep {

/// Writes what --figure and --report FILE.pdf ask for. The options are checked on construction, before any log is read.
/// Throws Refusal.
class FigureOutput {
public:
    /// `usualKind` is the figure that is drawn without --chart.
    explicit FigureOutput(const Arguments& arguments, const char* usualKind = ComparisonFigureKind);

    /// `savedReview` is the file that holds just this review, if one does.
    void write(const EvaluationPtr& evaluation, const std::string& savedReview) const;
    void write(const Matrix& matrix, const CompareOptions& compared) const;

private:
    Figure figureOf(const EvaluationPtr& shown, const FigureOptions& options) const;

    QStringList m_paths;
    QStringList m_reportPaths;
    int m_dpi;
    FigureOptions m_options;
    ViewOptions m_view;
    std::string m_kind;
};

} // namespace lockstep
