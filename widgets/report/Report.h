#pragma once

#include "models/document/Contents.h"
#include "models/scene/ViewOptions.h"
#include "widgets/report/SectionLayout.h"

#include <QImage>

namespace lockstep {

struct ReportOptions {
    ViewOptions view;
    QString savedReview; ///< the file that holds just this state, if one does; the command to reproduce it names that
    std::stop_token stop;
    std::function<void(std::size_t drawn, std::size_t figures)> progress = [](std::size_t, std::size_t) {};
};

/// What takes long to make for a report, and doesn't depend on the reviewer's words.
struct ReportMaterials {
    EvaluationPtr evaluation; ///< that the figures' places point into
    Provenance provenance;
    ReportFigures figures;
};

/// It draws as a FigureMaker does, and hashes the inputs. What it returns when stopped is incomplete.
ReportMaterials gatherReport(const EvaluationPtr& evaluation, const ReportOptions& options);

struct PagePreview {
    QImage image;
    int page = 0; ///< counted from 0
    int pageCount = 0;
};

/// That page or the last, `height` pixels high, of the report as it would be with these notes. Null when stopped.
PagePreview previewPage(const ReportMaterials& materials, const Notes& notes, int page, int height,
                        const std::stop_token& stop);

/// The PDF report on every candidate, shown or not. It draws as a FigureMaker does, hashes the inputs, and writes the
/// whole file or leaves the path as it was. Returns nothing on success, else a sentence that names the file and the
/// cause; being stopped is such a cause.
[[nodiscard]] std::optional<QString> saveReport(const EvaluationPtr& evaluation, const QString& path,
                                                const ReportOptions& options = {});

} // namespace lockstep
