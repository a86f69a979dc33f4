#include "widgets/report/Report.h"

#include "models/document/Contents.h"
#include "models/readers/exports/ExportGuard.h"
#include "models/review/Provenance.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"
#include "widgets/report/OutputsFigure.h"
#include "widgets/report/PdfText.h"
#include "widgets/report/ReportPages.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>

namespace lockstep {
namespace {

/// Wider than the page, and scaled down to it, so that its text comes out a little smaller than the body's.
constexpr int FigureWidth = 860;

QSize figureSize(const ViewOptions& view)
{
    const int extras = static_cast<int>(view.extraMetrics.size());
    return {FigureWidth, (view.layout == PaneLayout::Stacked ? 640 : 470) + 95 * extras};
}

/// Empty when it fails or is stopped.
QByteArray pdfOf(const Document& document, const ReportFigures& figures, const std::stop_token& stop)
{
    // Qt's PDF writer doesn't report a failed write, so it writes to memory.
    QBuffer encoded;
    encoded.open(QIODevice::WriteOnly);
    QPdfWriter writer(&encoded);
    writer.setTitle(document.title);
    writer.setCreator(QStringLiteral("Lockstep"));
    writer.setResolution(FigureUnitsPerInch);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({});
    QPainter painter;
    const auto turnPage = [&] { return !stop.stop_requested() && writer.newPage(); };
    if (!painter.begin(&writer) || !paintPages(painter, document, figures, turnPage) || !painter.end())
        return {};
    restoreIdeographs(encoded.buffer());
    return encoded.data();
}

} // namespace

Report::Report(EvaluationPtr evaluation, ViewOptions view, QString savedReview)
    : m_evaluation(std::move(evaluation))
    , m_view(std::move(view))
    , m_savedReview(std::move(savedReview))
    , m_places(reportFigures(*m_evaluation))
{
}

void Report::recordNext()
{
    if (isRecorded())
        return;
    const FigurePlace place = m_places[recordedCount()];
    if (!place.candidate) {
        const OutputComparison& outputs = *m_evaluation->outputs;
        m_figures[place] =
            place.prompt ? answersFigure(outputs, *place.prompt, FigureWidth) : divergencesFigure(outputs, FigureWidth);
        return;
    }
    const EvaluatedRun& candidate = *place.candidate;
    // The section's heading names the candidate.
    const QString title = Tr::tr("Against %1").arg(printable(m_evaluation->find(*candidate.baseline)->run->name));
    m_figures[place] =
        comparisonFigure(figureSubject(*m_evaluation, candidate), m_view, {.size = figureSize(m_view), .title = title});
}

void Report::recordAll()
{
    while (!isRecorded())
        recordNext();
}

std::optional<QString> Report::save(const QString& path, std::stop_token stop) const
{
    const Provenance provenance{.files = inputFilesOf(m_evaluation->entries, stop),
                                .command = reproducingCommand(*m_evaluation, m_savedReview),
                                .version = QCoreApplication::applicationVersion(),
                                .time =
                                    QDateTime::currentDateTimeUtc().toString(QStringLiteral("yyyy-MM-dd HH:mm 'UTC'"))};
    const QByteArray pdf = pdfOf(reportOf(*m_evaluation, provenance), m_figures, stop);
    std::optional<QString> cause;
    if (stop.stop_requested())
        cause = Tr::tr("it was cancelled");
    else
        cause = pdf.isEmpty() ? Tr::tr("the report could not be encoded") : writeExport(path, pdf);
    if (!cause)
        return std::nullopt;
    return Tr::tr("%1 can't be written: %2.").arg(printable(QDir::toNativeSeparators(path)), *cause);
}

} // namespace lockstep
