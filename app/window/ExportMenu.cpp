#include "app/window/ExportMenu.h"

#include "models/document/Contents.h"
#include "models/document/files/JUnit.h"
#include "models/document/files/Markdown.h"
#include "models/document/files/TableFiles.h"
#include "models/text/MessageText.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Icons.h"
#include "widgets/export/ExportDialog.h"
#include "widgets/export/ReportDialog.h"
#include "widgets/report/Export.h"
#include "widgets/report/Figures.h"
#include "widgets/report/Report.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace lockstep {
namespace {

std::optional<QString> saveReportBySuffix(const EvaluationPtr& evaluation, const QString& path,
                                          const ReportOptions& options)
{
    if (path.endsWith(u".pdf", Qt::CaseInsensitive))
        return saveReport(evaluation, path, options);
    const bool isJunit = path.endsWith(u".xml", Qt::CaseInsensitive);
    const QByteArray bytes = isJunit ? junitBytes(*evaluation) : markdownText(briefOf(*evaluation)).toUtf8();
    return options.stop.stop_requested() ? std::nullopt : writeFailure(path, writeExport(path, bytes));
}

} // namespace

ExportMenu::ExportMenu(Review& review, const ReviewKeeper& keeper, const ReviewPage& page, Banner& banner,
                       QWidget* window)
    : QMenu(tr("Export"), window)
    , m_review(review)
    , m_keeper(keeper)
    , m_page(page)
    , m_banner(banner)
{
    setIcon(lockstep::icon("export"));
    addAction(tr("Export Report (P&DF)…"), tr("Ctrl+Shift+E"), this, &ExportMenu::setUpReport);
    addAction(tr("Export Summary (&Markdown)…"), this, [this] { chooseReportFile(tr("Markdown"), ".md"); });
    addAction(tr("Export Test Results (&JUnit)…"), this, [this] { chooseReportFile(tr("JUnit XML"), ".xml"); });
    addSeparator();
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
    auto* dialog = openDialog(new ExportDialog(figure.maker, figure.fileStem, parentWidget()));
    const std::string kind = figure.fileStem.toStdString();
    dialog->setWords(figureWords(m_review.state().notes, kind));
    connect(dialog, &QDialog::accepted, this, [this, dialog, kind] {
        if (const FigureWords words = dialog->words(); words != figureWords(m_review.state().notes, kind))
            m_review.edit(tr("Change Title"), [&](ReviewState& state) { setFigureWords(state.notes, kind, words); });
    });
    connect(dialog, &ExportDialog::copied, this, &ExportMenu::tellCopied);
    connect(dialog, &ExportDialog::saved, this, [this](const QStringList& paths) {
        const QString folder = QFileInfo(paths.front()).absolutePath();
        m_banner.showNews(paths.size() == 1 ? tr("Saved %1").arg(printable(paths.front()))
                                            : tr("Saved %1 figures in %2").arg(paths.size()).arg(printable(folder)));
    });
}

void ExportMenu::copyFigure()
{
    const PageFigure figure = figureInSight();
    if (!figure.maker)
        return;
    const auto maker = withWords(figure.maker, figureWords(m_review.state().notes, figure.fileStem.toStdString()));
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

bool ExportMenu::isReportUnderWay()
{
    if (!m_reportPath.isEmpty())
        m_banner.showRefusal(tr("A report is being written. Wait for it, or cancel it."));
    return !m_reportPath.isEmpty();
}

QString ExportMenu::savedReview() const
{
    return m_keeper.store().hasUnsavedWork() ? QString() : m_keeper.store().path();
}

void ExportMenu::setUpReport()
{
    if (isReportUnderWay())
        return;
    connect(openDialog(new ReportDialog(m_review, savedReview(), parentWidget())), &QDialog::accepted, this,
            [this] { chooseReportFile(tr("PDF"), ".pdf"); });
}

void ExportMenu::chooseReportFile(const QString& kind, const QString& suffix)
{
    if (isReportUnderWay())
        return;
    const QString suggestion = m_keeper.suggestedPath(suffix);
    askWhereToSave(parentWidget(), tr("Export Report"), kind, suggestion, [this](const QString& path) {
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
    const auto write = [this, saved = savedReview(), path = m_reportPath,
                        evaluation = m_review.evaluation()](std::stop_token stop) {
        const auto progress = [&](std::size_t drawn, std::size_t figures) {
            postTo(this, [=, this] { showReportProgress(drawn, figures); });
        };
        return saveReportBySuffix(evaluation, path,
                                  {.savedReview = saved, .stop = std::move(stop), .progress = progress});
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
