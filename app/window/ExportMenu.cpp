#include "app/window/ExportMenu.h"

#include "models/text/MessageText.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Icons.h"
#include "widgets/export/ExportDialog.h"
#include "widgets/report/Export.h"
#include "widgets/report/Report.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace lockstep {

ExportMenu::ExportMenu(const Review& review, const ReviewKeeper& keeper, const ReviewPage& page, Banner& banner,
                       QWidget* window)
    : QMenu(tr("Export"), window)
    , m_review(review)
    , m_keeper(keeper)
    , m_page(page)
    , m_banner(banner)
{
    setIcon(lockstep::icon("export"));
    addAction(tr("Export Report (P&DF)…"), tr("Ctrl+Shift+E"), this, &ExportMenu::chooseReportFile);
    addAction(tr("&Export Figure…"), tr("Ctrl+E"), this, &ExportMenu::exportFigure);
    addAction(tr("Co&py Figure"), tr("Ctrl+Shift+C"), this, &ExportMenu::copyFigure);
    addAction(tr("Copy &Table of Runs"), this, [this] {
        m_page.runTable().copyAll();
        m_banner.showNews(tr("The table is on the clipboard."));
    });

    connect(&review, &Review::evaluated, this, &ExportMenu::startReportIfSettled);
    connect(&review, &Review::loadingFinished, this, &ExportMenu::startReportIfSettled);
    connect(m_bar, &TaskBar::cancelled, this, [this] {
        endReport();
        m_banner.showNews(tr("The report was cancelled."));
    });
}

PageFigure ExportMenu::figureInSight()
{
    PageFigure figure = m_page.figure();
    if (!figure.maker)
        m_banner.showNews(tr("This view has no figure yet."));
    return figure;
}

void ExportMenu::exportFigure()
{
    const PageFigure figure = figureInSight();
    if (!figure.maker)
        return;
    const auto* dialog = openDialog(new ExportDialog(figure.maker, figure.fileStem, parentWidget()));
    connect(dialog, &ExportDialog::copied, this, &ExportMenu::tellCopied);
    connect(dialog, &ExportDialog::saved, this, [this](const QStringList& paths) {
        const QString folder = QFileInfo(paths.front()).absolutePath();
        m_banner.showNews(paths.size() == 1 ? tr("Saved %1").arg(printable(paths.front()))
                                            : tr("Saved %1 figures in %2").arg(paths.size()).arg(printable(folder)));
    });
}

void ExportMenu::copyFigure()
{
    const FigureMaker maker = figureInSight().maker;
    if (!maker)
        return;
    const auto draw = [maker](const std::stop_token& stop) { return renderImage(maker({.stop = stop})); };
    m_copier.start(draw, [this](const QImage& image) {
        if (image.isNull()) {
            m_banner.showTrouble(tr("The figure is too large to copy. Export it as PDF instead."));
            return;
        }
        QApplication::clipboard()->setImage(image);
        tellCopied();
    });
}

void ExportMenu::tellCopied()
{
    m_banner.showNews(tr("The figure is on the clipboard."));
}

void ExportMenu::chooseReportFile()
{
    if (!m_reportPath.isEmpty()) {
        m_banner.showRefusal(tr("A report is being written. Wait for it, or cancel it."));
        return;
    }
    const QString suggestion = m_keeper.suggestedPath(".pdf");
    askWhereToSave(parentWidget(), tr("Export Report"), tr("PDF"), suggestion, [this](const QString& path) {
        m_reportPath = path;
        m_banner.hide();
        m_bar->begin(tr("The report is waiting for the verdicts…"));
        startReportIfSettled();
    });
}

void ExportMenu::startReportIfSettled()
{
    // Until then, the results may lack the last decision.
    if (m_reportPath.isEmpty() || m_reporter.isBusy() || !m_review.isSettled())
        return;
    const QString saved = m_keeper.store().hasUnsavedWork() ? QString() : m_keeper.store().path();
    const auto write = [this, saved, path = m_reportPath, evaluation = m_review.evaluation()](std::stop_token stop) {
        const auto progress = [&](std::size_t drawn, std::size_t figures) {
            postTo(this, [=, this] { showReportProgress(drawn, figures); });
        };
        return saveReport(evaluation, path, {.savedReview = saved, .stop = std::move(stop), .progress = progress});
    };
    const auto tell = [this, path = m_reportPath](const std::optional<QString>& problem) {
        endReport();
        if (problem) {
            m_banner.showTrouble(*problem);
            return;
        }
        m_banner.showNews(tr("Saved %1").arg(printable(QDir::toNativeSeparators(path))));
        m_banner.offer(tr("Open It"), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
    };
    m_reporter.start(write, tell, [this](const Message&) { endReport(); });
}

void ExportMenu::showReportProgress(std::size_t drawn, std::size_t figures)
{
    m_bar->setText(drawn < figures ? tr("Drawing the report's figures: %1 of %2").arg(drawn).arg(figures)
                                   : tr("Hashing the logs and writing the report…"));
    m_bar->setFraction(drawn < figures ? static_cast<double>(drawn) / static_cast<double>(figures) : -1);
}

void ExportMenu::endReport()
{
    m_reporter.cancel();
    m_reportPath.clear();
    m_bar->hide();
}

} // namespace lockstep
