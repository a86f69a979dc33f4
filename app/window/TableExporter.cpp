#include "app/window/TableExporter.h"

#include "models/document/files/TableFiles.h"
#include "models/text/MessageText.h"
#include "widgets/common/Icons.h"
#include "widgets/loading/Banner.h"
#include "widgets/report/ComparisonSubject.h"
#include "widgets/report/Export.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>

namespace lockstep {

TableExporter::TableExporter(Banner& banner, QWidget* page)
    : QObject(page)
    , m_banner(banner)
    , m_page(page)
{
}

QMenu* TableExporter::makeMenu(const QString& fileStem, const std::function<Table()>& table)
{
    m_fileStem = fileStem;
    const auto copy = [this](const QString& text) {
        QApplication::clipboard()->setText(text);
        m_banner.showNews(tr("The table is on the clipboard."));
    };
    auto* menu = new QMenu(tr("Export Table"), m_page);
    menu->setIcon(icon("export"));
    menu->addAction(tr("&Save Table…"), this, [this, table] { choose(table(), nullptr); });
    menu->addSeparator();
    menu->addAction(tr("Copy as &Markdown"), this, [copy, table] { copy(markdownText(table())); });
    menu->addAction(tr("&Copy for a Spreadsheet"), this, [copy, table] { copy(separatedText(table(), u'\t')); });
    return menu;
}

void TableExporter::choose(const Table& table, const EvaluationPtr& evaluation)
{
    auto* dialog = new QFileDialog(m_page, evaluation ? tr("Save Table and Figures") : tr("Save Table"),
                                   m_path.isEmpty() ? QString() : QFileInfo(m_path).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({tr("Excel (*.xlsx)"), tr("Markdown (*.md)"), tr("CSV (*.csv)")});
    dialog->setDefaultSuffix("xlsx");
    dialog->selectFile(m_fileStem + ".xlsx");
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.section(u'.', -1).chopped(1)); });
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, table, evaluation](const QString& path) { save(table, evaluation, path); });
    dialog->open();
}

void TableExporter::save(const Table& table, const EvaluationPtr& evaluation, const QString& path)
{
    const QFileInfo file(path);
    std::vector<PairFigure> figures;
    if (evaluation)
        figures = pairFigures(*evaluation, file.dir().filePath(file.completeBaseName() + "-{}.png"));
    const auto taken =
        std::ranges::find_if(figures, [](const PairFigure& pair) { return QFileInfo::exists(pair.path); });
    if (taken == figures.end()) {
        start(table, std::move(figures), path);
        return;
    }
    m_banner.showTrouble(tr("Nothing is saved yet: figures such as %1 are there already.").arg(printable(taken->path)));
    m_banner.offer(tr("Replace Them"), [this, table, figures, path] { start(table, figures, path); });
}

void TableExporter::start(const Table& table, std::vector<PairFigure> figures, const QString& path)
{
    m_path = path;
    m_figures = std::move(figures);
    m_started = 0;
    m_worker.start([table, path](std::stop_token) { return saveTable(table, path); },
                   [this](const std::optional<QString>& problem) { goOn(problem); });
}

void TableExporter::goOn(const std::optional<QString>& problem)
{
    if (problem) {
        m_banner.showTrouble(*problem);
    } else if (m_started < m_figures.size()) {
        const PairFigure& pair = m_figures[m_started++];
        m_banner.showNews(tr("Saving figure %1 of %2…").arg(m_started).arg(m_figures.size()));
        m_worker.start(
            [pair](const std::stop_token& stop) {
                return makeAndSaveFigure(ComparisonSubject{.inView = pair.evaluation}, {.stop = stop}, pair.path);
            },
            [this](const std::optional<QString>& next) { goOn(next); });
    } else {
        m_banner.showNews((m_figures.empty() ? tr("Saved %1") : tr("Saved %1, and beside it a figure for each pair"))
                              .arg(printable(m_path)));
        m_figures.clear();
        emit saved();
    }
}

} // namespace lockstep
