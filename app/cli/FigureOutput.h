#pragma once

#include "app/cli/Arguments.h"
#include "widgets/report/Figure.h"

#include <QStringList>

namespace lockstep {

/// Writes what --figure and --report FILE.pdf ask for. The options are checked on construction, before any log is read.
/// Throws Refusal.
class FigureOutput {
public:
    explicit FigureOutput(const Arguments& arguments);

    /// `savedReview` is the file that holds just this review, if one does.
    void write(const EvaluationPtr& evaluation, const std::string& savedReview) const;
    /// The figure is of the outputs' worst prompt.
    void writeOutputs(const EvaluationPtr& evaluation, const std::string& savedReview) const;
    void write(const Matrix& matrix, const CompareOptions& compared) const;

private:
    void writeReport(const EvaluationPtr& evaluation, const std::string& savedReview) const;
    void save(const Figure& figure, const QString& path) const;

    QStringList m_paths;
    QStringList m_reportPaths;
    int m_dpi;
    FigureOptions m_options;
    ViewOptions m_view;
    std::optional<SpeedChart> m_chart;
    bool m_isOfMetrics;
    bool m_drawsTime;
};

} // namespace lockstep
