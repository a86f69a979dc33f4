#include "widgets/report/Report.h"

#include "models/document/Contents.h"
#include "models/document/files/TableFiles.h"
#include "models/readers/exports/ExportGuard.h"
#include "models/review/Provenance.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"
#include "widgets/report/MetricsFigure.h"
#include "widgets/report/OutputsFigure.h"
#include "widgets/report/Pdf.h"
#include "widgets/report/ReportPages.h"
#include "widgets/report/TensorFigure.h"
#include "widgets/report/TimeFigure.h"

#include <QCoreApplication>
#include <QDateTime>

namespace lockstep {
namespace {

/// Wider than the page, and scaled down to it, so that its text comes out a little smaller than the body's.
constexpr int FigureWidth = 860;

QSize figureSize(const ViewOptions& view)
{
    const int extras = static_cast<int>(view.extraMetrics.size());
    return {FigureWidth, (view.layout == PaneLayout::Stacked ? 640 : 470) + 95 * extras};
}

Figure figureAt(const FigurePlace& place, const Evaluation& evaluation, const ReportOptions& options)
{
    if (place.prompt)
        return answersFigure(*evaluation.outputs, *place.prompt, FigureWidth, options.stop);
    if (!place.candidate)
        return divergencesFigure(*evaluation.outputs, FigureWidth, options.stop);
    if (place.kind == FigurePlace::Kind::Metrics) {
        return metricsFigure(figureSubject(evaluation, *place.candidate), place.candidate->id, {},
                             {.size = {FigureWidth, 500}, .title = Tr::tr("All metrics"), .stop = options.stop});
    }
    if (place.kind == FigurePlace::Kind::Tensors)
        return tensorFigure(tensorSceneOf(evaluation, *place.candidate),
                            {.size = {FigureWidth, 380}, .stop = options.stop});
    if (place.kind == FigurePlace::Kind::Time) {
        return timeFigure(waterfallOf(timeSubjectOf(evaluation, *place.candidate), 0),
                          {.size = {FigureWidth, 1}, .title = Tr::tr("Where the time went"), .stop = options.stop});
    }
    // The section's heading names the candidate.
    const QString title = Tr::tr("Against %1").arg(printable(evaluation.find(*place.candidate->baseline)->shownName()));
    return comparisonFigure(figureSubject(evaluation, *place.candidate), options.view,
                            {.size = figureSize(options.view), .title = title, .stop = options.stop});
}

/// Empty when it fails or is stopped.
QByteArray reportBytes(const Evaluation& evaluation, const ReportOptions& options)
{
    const Provenance provenance{.files = inputFilesOf(evaluation.entries, options.stop),
                                .command = reproducingCommand(evaluation, options.savedReview),
                                .version = QCoreApplication::applicationVersion(),
                                .time =
                                    QDateTime::currentDateTimeUtc().toString(QStringLiteral("yyyy-MM-dd HH:mm 'UTC'"))};
    const Document document = reportOf(evaluation, provenance);

    const std::vector<FigurePlace> places = figuresIn(document);
    ReportFigures figures;
    for (const FigurePlace& place : places) {
        options.progress(figures.size(), places.size());
        figures[place] = figureAt(place, evaluation, options);
        if (options.stop.stop_requested())
            return {};
    }
    options.progress(places.size(), places.size());

    return pdfBytes(document.title, QPageSize(QPageSize::A4), [&](QPainter& painter, QPdfWriter& writer) {
        return paintPages(painter, document, figures,
                          [&] { return !options.stop.stop_requested() && writer.newPage(); });
    });
}

} // namespace

std::optional<QString> saveReport(const EvaluationPtr& evaluation, const QString& path, const ReportOptions& options)
{
    const QByteArray pdf = reportBytes(*evaluation, options);
    if (options.stop.stop_requested())
        return writeFailure(path, Tr::tr("it was cancelled"));
    return writeFailure(path, pdf.isEmpty() ? Tr::tr("the report could not be encoded") : writeExport(path, pdf));
}

} // namespace lockstep
