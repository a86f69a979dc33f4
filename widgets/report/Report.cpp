#include "widgets/report/Report.h"

#include "models/text/MessageText.h"
#include "widgets/report/PdfText.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSaveFile>

namespace lockstep {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

/// The candidate, its baseline and that baseline's repeats.
EvaluationPtr narrowedTo(const Evaluation& evaluation, const EvaluatedRun& candidate)
{
    auto pair = std::make_shared<Evaluation>(evaluation);
    std::erase_if(pair->runs, [&](const EvaluatedRun& run) {
        return run.id != candidate.id && run.id != candidate.baseline
               && !(run.role == Role::Repeat && run.baseline == candidate.baseline);
    });
    for (EvaluatedRun& run : pair->runs)
        run.shown = run.shown || run.role != Role::Repeat;
    return pair;
}

std::optional<QString> writeWhole(const QByteArray& bytes, const QString& path)
{
    const QFileInfo target(path);
    if (target.isDir())
        return Words::tr("it is a folder");
    if (!target.dir().exists())
        return Words::tr("its folder does not exist");
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return std::nullopt;
    return file.errorString();
}

} // namespace

Report::Report(EvaluationPtr evaluation, ViewOptions view)
    : m_evaluation(std::move(evaluation))
    , m_view(std::move(view))
    , m_candidates(m_evaluation->withRole(Role::Candidate))
{
}

void Report::recordNext()
{
    if (isRecorded())
        return;
    const EvaluatedRun& candidate = *m_candidates[recordedCount()];
    m_figures[candidate.id] = comparisonFigure(narrowedTo(*m_evaluation, candidate), m_view);
}

void Report::recordAll()
{
    while (!isRecorded())
        recordNext();
}

std::optional<QString> Report::save(const QString& path, std::stop_token stop) const
{
    QBuffer encoded;
    encoded.open(QIODevice::WriteOnly);
    QPdfWriter writer(&encoded);
    writer.setResolution(FigureUnitsPerInch);
    QPainter painter(&writer);
    for (const EvaluatedRun* candidate : m_candidates) {
        const Figure& figure = m_figures.at(candidate->id);
        const double scale = 1.0 * writer.width() / figure.size().width();
        if (candidate != m_candidates.front())
            writer.newPage();
        painter.setTransform(QTransform::fromScale(scale, scale));
        figure.paint(painter);
    }
    painter.end();
    restoreIdeographs(encoded.buffer());
    const auto cause = stop.stop_requested() ? Words::tr("it was cancelled") : writeWhole(encoded.data(), path);
    if (!cause)
        return std::nullopt;
    return Words::tr("%1 can't be written: %2.").arg(printable(QDir::toNativeSeparators(path)), *cause);
}

} // namespace lockstep
