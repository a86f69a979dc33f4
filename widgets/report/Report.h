#pragma once

#include "widgets/report/Figure.h"

namespace lockstep {

struct ReportOptions {
    ViewOptions view;
    QString savedReview; ///< the file that holds just this state, if one does; the command to reproduce it names that
    std::stop_token stop;
    std::function<void(std::size_t drawn, std::size_t figures)> progress = [](std::size_t, std::size_t) {};
};

/// The PDF report on every candidate, shown or not. It draws as a FigureMaker does, hashes the inputs, and writes the
/// whole file or leaves the path as it was. Returns nothing on success, else a sentence that names the file and the
/// cause; being stopped is such a cause.
[[nodiscard]] std::optional<QString> saveReport(const EvaluationPtr& evaluation, const QString& path,
                                                const ReportOptions& options = {});

} // namespace lockstep
