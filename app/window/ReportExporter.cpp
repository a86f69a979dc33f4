#include "app/window/ReportExporter.h"

#include "models/text/MessageText.h"
#include "widgets/common/Dialogs.h"
#include "widgets/loading/Banner.h"
#include "widgets/loading/TaskBar.h"

#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace lockstep {

ReportExporter::ReportExporter(const Review& review, const ReviewKeeper& keeper, Banner& banner, QWidget* window)
    : QObject(window)
    , m_review(review)
    , m_keeper(keeper)
    , m_banner(banner)
    , m_window(window)
    , m_bar(new TaskBar(tr("Report"), window))
{
    connect(&m_recorder, &QTimer::timeout, this, &ReportExporter::recordNext);
    connect(&review, &Review::evaluated, this, &ReportExporter::startIfSettled);
    connect(&review, &Review::loadingFinished, this, &ReportExporter::startIfSettled);
    connect(m_bar, &TaskBar::cancelled, this, [this] {
        end();
        m_banner.showNews(tr("The report was cancelled."));
    });
}

void ReportExporter::chooseFile()
{
    if (!m_path.isEmpty()) {
        m_banner.showRefusal(tr("A report is being written. Wait for it, or cancel it."));
        return;
    }
    askWhereToSave(m_window, tr("Export Report"), tr("PDF"), m_keeper.suggestedPath(".pdf"),
                   [this](const QString& path) {
                       m_path = path;
                       m_banner.hide();
                       m_bar->begin(tr("The report is waiting for the verdicts…"));
                       startIfSettled();
                   });
}

void ReportExporter::startIfSettled()
{
    // Until then, the results may lack the last decision.
    if (m_path.isEmpty() || m_report || !m_review.isSettled())
        return;
    const ReviewStore& store = m_keeper.store();
    m_report.emplace(m_review.evaluation(), ViewOptions(), store.hasUnsavedWork() ? QString() : store.path());
    m_recorder.start();
}

void ReportExporter::recordNext()
{
    if (m_report->isRecorded()) {
        write();
        return;
    }
    m_report->recordNext();
    const std::size_t done = m_report->recordedCount();
    m_bar->setText(tr("Drawing the report's figures: %1 of %2").arg(done).arg(m_report->figureCount()));
    m_bar->setFraction(static_cast<double>(done) / static_cast<double>(m_report->figureCount()));
}

void ReportExporter::write()
{
    m_recorder.stop();
    m_bar->begin(tr("Hashing the logs and writing the report…"));
    m_writer.start([report = *m_report, path = m_path](const std::stop_token& stop) { return report.save(path, stop); },
                   [this, path = m_path](const std::optional<QString>& problem) {
                       end();
                       if (problem) {
                           m_banner.showTrouble(*problem);
                           return;
                       }
                       m_banner.showNews(tr("Saved %1").arg(printable(QDir::toNativeSeparators(path))));
                       m_banner.offer(tr("Open It"), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
                   },
                   [this](const Message&) { end(); });
}

void ReportExporter::end()
{
    m_recorder.stop();
    m_writer.cancel();
    m_report.reset();
    m_path.clear();
    m_bar->hide();
}

} // namespace lockstep
