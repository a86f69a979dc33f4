#include "app/window/ReviewPage.h"

#include "app/window/ConfigPage.h"
#include "app/window/MatrixPage.h"
#include "app/window/OutputsPage.h"
#include "app/window/PerformancePage.h"
#include "app/window/PrecisionPage.h"
#include "app/window/ServingPage.h"
#include "app/window/SummaryPage.h"
#include "models/document/tables/RunColumns.h"
#include "widgets/details/OutlierPage.h"
#include "widgets/performance/KernelsPage.h"

#include <QScrollBar>
#include <QSettings>
#include <QSplitter>

namespace lockstep {
namespace {

constexpr auto TableLimitKey = "window/tableHeight";
constexpr auto ColumnsKey = "window/details";
constexpr auto DetailsHiddenKey = "window/detailsHidden";

} // namespace

ReviewPage::ReviewPage(Review& review, Focus& focus)
    : m_focus(focus)
    , m_precision(new PrecisionPage(review, focus))
    , m_details(new DetailsPanel(review, focus))
    , m_tableLimit(QSettings().value(TableLimitKey).toInt())
{
    addPages(review);
    m_columns = splitter(Qt::Horizontal, m_views, m_details);
    m_columns->setStretchFactor(0, 1);
    m_table->setMinimumHeight(1);
    m_rows = splitter(Qt::Vertical, panel(vbox({m_table}, {6, 0, 6, 0}), "sheet"), m_columns);
    m_rows->setStretchFactor(1, 1);
    setLayout(vbox({m_head, {m_rows, 1}}));

    const QSettings settings;
    if (!m_columns->restoreState(settings.value(ColumnsKey).toByteArray()))
        m_columns->setSizes({1, fontMetrics().height() * 24});
    m_wantsDetails = !settings.value(DetailsHiddenKey).toBool();
    showDetails();

    connect(m_filter, &QLineEdit::textChanged, m_table, &RunTable::setFilter);
    connect(m_table->horizontalScrollBar(), &QScrollBar::rangeChanged, this, &ReviewPage::fitTable,
            Qt::QueuedConnection);
    connect(m_rows, &QSplitter::splitterMoved, this, [this](int height) { m_tableLimit = height; });
    connect(&focus, &Focus::changed, this, [this] {
        if (m_focus.evaluation()->runs.empty())
            m_filter->clear();
        showParts();
        fitTable();
    });
    connect(m_views, &Tabs::pageChanged, this, &ReviewPage::showDetails);
}

void ReviewPage::addPages(Review& review)
{
    auto* config = new ConfigPage(review, m_focus);
    auto* summary = new SummaryPage(review, m_focus);
    auto* performance = new PerformancePage(m_focus);
    auto* matrix = new MatrixPage(review, m_focus);
    m_views->addPage(m_precision, tr("Precision"));
    m_views->addPage(performance, tr("Performance"));
    m_views->addPage(new KernelsPage(m_focus), tr("Kernels"));
    m_views->addPage(summary, tr("Summary"));
    m_views->addPage(matrix, tr("Matrix"));
    m_views->addPage(new OutputsPage(review, m_focus), tr("Outputs"));
    m_views->addPage(new ServingPage(review, m_focus), tr("Serving"));
    m_views->addPage(config, tr("Config"));
    m_views->addPage(m_checklist, tr("Checklist"));

    const auto showPlot = [this] { m_views->setCurrentPage(m_precision); };
    connect(matrix, &MatrixPage::pairOpened, this, showPlot);
    connect(m_details, &DetailsPanel::plotRequested, this, showPlot);
    connect(m_details, &DetailsPanel::configRequested, this, [this, config] {
        config->setPairOnly(true);
        m_views->setCurrentPage(config);
    });
    connect(m_precision, &PrecisionPage::pointChosen, m_details, &DetailsPanel::explainPoint);
    connect(performance, &PerformancePage::lineChosen, this, &ReviewPage::showLine);
    connect(summary, &SummaryPage::lineChosen, this, &ReviewPage::showLine);
    connect(m_table, &RunTable::clicked, this, [this](const QModelIndex& index) {
        const QVariant column = index.model()->headerData(index.column(), Qt::Horizontal, ColumnIdRole);
        if (const EvaluatedRun* run = m_focus.evaluation()->find(RunTableModel::runIdAt(index)))
            showLine({.position = positionBehind(*run->run, column.toString()), .run = run->id});
    });
    connect(m_checklist, &ChecklistPage::plotRequested, this, showPlot);
    connect(m_table, &RunTable::submissionClicked, this, &ReviewPage::showChecklist);
}

void ReviewPage::showParts()
{
    const Evaluation& evaluation = *m_focus.evaluation();
    const bool hasTraining = showsTraining(evaluation);
    m_views->showPagesFor(evaluation);
    if (!std::exchange(m_hadTraining, hasTraining) && hasTraining)
        m_views->setCurrentPage(m_precision);
    // A folder of benchmarks opens on its table, and only once, so that the user's choice of a page stands.
    const bool holdsBenchmarks =
        holdsCases(evaluation) && std::ranges::count(evaluation.reasons, "benchmark", &Reason::code) > 0;
    if (holdsBenchmarks && !m_hadBenchmarks)
        m_views->setCurrentPage(findChild<SummaryPage*>());
    m_hadBenchmarks = holdsBenchmarks || (m_hadBenchmarks && !evaluation.runs.empty());
    m_head->setVisible(hasTraining);
    m_rows->widget(0)->setVisible(hasTraining);
    showDetails();
}

// Not a focus proxy, which would make Tab skip what lies before the table.
void ReviewPage::focusMainPart()
{
    (m_hadTraining ? static_cast<QWidget*>(m_table) : m_views->currentPage())->setFocus();
}

bool ReviewPage::isAboutTraining() const
{
    return m_hadTraining && m_views->currentPage()->isAboutTraining();
}

void ReviewPage::showDetails()
{
    m_details->setVisible(m_wantsDetails && isAboutTraining());
}

void ReviewPage::showLine(const Place& place)
{
    if (place.isEmpty())
        return;
    m_focus.setPlace(place);
    m_details->showLog();
}

PageFigure ReviewPage::figure() const
{
    if (const auto own = m_views->currentPage()->figure())
        return *own;
    return isAboutTraining() ? m_precision->figure().value_or(PageFigure()) : PageFigure();
}

void ReviewPage::showSubmission(std::uint32_t id)
{
    m_focus.setSubmission(id);
    showChecklist(id);
}

void ReviewPage::showChecklist(std::uint32_t id)
{
    m_checklist->setSubmission(id);
    m_views->setCurrentPage(m_checklist);
}

void ReviewPage::fillViewMenu(QMenu* menu)
{
    m_precision->addActionsTo(menu);
    menu->addSeparator();
    menu->addActions(m_details->outliers()->walkActions());
    menu->addSeparator();
    menu->addAction(makeAction(this, tr("Filter R&uns"), QKeySequence::Find, {}, [this] {
        m_filter->setFocus();
        m_filter->selectAll();
    }));
    fillOnShow(menu->addMenu(tr("&Columns")), [this](QMenu* columns) { m_table->fillColumnMenu(columns); });
    addDetailActions(menu);
}

void ReviewPage::addDetailActions(QMenu* menu)
{
    QAction* shown = makeAction(this, tr("&Details"), tr("F9"), {}, [this](bool on) {
        m_wantsDetails = on;
        showDetails();
    });
    QAction* below = makeAction(this, tr("D&etails Below the Plot"), {}, {}, [this](bool on) {
        m_columns->setOrientation(on ? Qt::Vertical : Qt::Horizontal);
        m_columns->setSizes({1, fontMetrics().height() * (on ? 11 : 24)});
    });
    menu->addActions({checkable(shown, m_wantsDetails), checkable(below, m_columns->orientation() == Qt::Vertical)});
}

void ReviewPage::saveLayout() const
{
    // A page that was never shown has no sizes worth keeping.
    if (!testAttribute(Qt::WA_Resized) || m_columns->sizes().front() == 0)
        return;
    QSettings settings;
    settings.setValue(TableLimitKey, m_tableLimit);
    settings.setValue(ColumnsKey, m_columns->saveState());
    settings.setValue(DetailsHiddenKey, !m_wantsDetails);
}

void ReviewPage::fitTable()
{
    // A table that has to scroll anyway leaves more to the plot.
    const int usualLimit = m_table->fullHeight() <= height() / 3 ? height() : height() * 3 / 11;
    const int tableHeight = std::min(m_table->fullHeight(), m_tableLimit > 0 ? m_tableLimit : usualLimit);
    m_rows->setSizes({tableHeight, m_rows->height() - tableHeight - m_rows->handleWidth()});
}

} // namespace lockstep
