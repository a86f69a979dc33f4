#include "app/window/TensorsPage.h"

#include "models/document/tables/TensorTables.h"
#include "models/text/TensorText.h"
#include "widgets/common/CellHeader.h"
#include "widgets/report/Figures.h"

#include <QStackedWidget>
#include <algorithm>

namespace lockstep {

TensorsPage::TensorsPage(Focus& focus)
    : Page(focus)
{
    setUpTree();
    QTabBar* choice = tabBar(tr("Details of the entry"), "switch");
    auto* tables = new QStackedWidget;
    for (TableView* table : {m_statistics, m_stack, m_unshared}) {
        choice->addTab(table->accessibleName());
        tables->addWidget(table);
    }
    connect(choice, &QTabBar::currentChanged, tables, &QStackedWidget::setCurrentIndex);
    m_stack->setEmptyText(tr("The dump has no call stack for this entry."));
    m_unshared->setEmptyText(tr("Both dumps have the same steps, ranks and entries."));
    QWidget* details =
        panel(vbox({hbox({{withFont(m_title, 1, QFont::DemiBold), 1}, choice}, {8, 3, 6, 3}, 6), {tables, 1}}));
    QSplitter* below = splitter(Qt::Horizontal, m_tree, details);
    below->setSizes({3700, 6300});
    m_content = splitter(Qt::Vertical, m_plot, below);
    m_content->setSizes({5000, 5000});
    setLayout(vbox({{m_hint, 1}, {m_content, 1}}));

    for (const TensorMeasure measure : {ByExtremes, ByNorm, ByMean})
        m_measures->addItem(tr("Error of the %1").arg(measureName(measure)));
    setTools(hbox({m_parts, m_measures}, {}, 6));
    connect(m_parts, &QComboBox::activated, this, [this](int part) { showPart(part, {}); });
    connect(m_measures, &QComboBox::activated, this,
            [this](int measure) { showPart(m_parts->currentIndex(), static_cast<TensorMeasure>(measure)); });
    connect(m_plot, &TensorPlot::entryClicked, this, &TensorsPage::chooseEntry);
}

void TensorsPage::setUpTree()
{
    m_tree->setAccessibleName(tr("Module tree"));
    m_tree->setHeader(new CellHeader(Qt::Horizontal, m_tree));
    m_tree->setModel(&m_model);
    m_tree->setItemDelegate(new CellDelegate(m_tree));
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(12);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setDefaultSectionSize(m_tree->fontMetrics().horizontalAdvance(QStringLiteral("0.0e-00")) + 18);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            showEntry(EntryTreeModel::entryAt(index));
    });
}

bool TensorsPage::appliesTo(const Evaluation& evaluation) const
{
    return std::ranges::any_of(evaluation.runs,
                               [](const EvaluatedRun& run) { return run.comparison && run.comparison->tensors; });
}

std::optional<PageFigure> TensorsPage::figure() const
{
    return m_scene ? PageFigure{std::bind_front(tensorFigure, m_scene), "tensors"} : PageFigure();
}

void TensorsPage::refresh()
{
    const TensorComparison* tensors = focus().comparison() ? focus().comparison()->tensors.get() : nullptr;
    const bool hasParts = tensors && !tensors->parts.empty();
    m_hint->setVisible(!hasParts);
    m_content->setVisible(hasParts);
    m_parts->setEnabled(hasParts);
    m_measures->setEnabled(hasParts);
    if (!hasParts) {
        m_scene.reset();
        return;
    }
    // An edit elsewhere leaves the reader's place.
    if (m_scene && m_scene->tensors.get() == tensors)
        return showPart(m_parts->currentIndex(), m_scene->measure);
    listParts(*tensors);
    showPart({}, {});
}

void TensorsPage::listParts(const TensorComparison& tensors)
{
    constexpr std::size_t MostUnshared = 1000;
    m_parts->clear();
    for (const PartComparison& part : tensors.parts)
        m_parts->addItem(&part == tensors.faultyPart() ? tr("%1 (first fault)").arg(partText(*part.candidate))
                                                       : partText(*part.candidate));
    m_parts->setCurrentIndex(static_cast<int>(tensors.firstParting.value_or(0)));
    m_unshared->setTable(unsharedTable(tensors, MostUnshared));
}

void TensorsPage::showPart(std::optional<std::size_t> part, std::optional<TensorMeasure> measure)
{
    const TensorScenePtr before =
        std::exchange(m_scene, tensorSceneOf(*focus().evaluation(), *focus().run(), part, measure));
    m_measures->setCurrentIndex(static_cast<int>(m_scene->measure));
    m_plot->setScene(m_scene);
    if (before && before->part == m_scene->part)
        return;
    m_model.setPart({m_scene->tensors, m_scene->part});
    m_statistics->setTable({});
    m_stack->setTable({});
    if (!m_scene->part->entries.empty())
        chooseEntry(m_scene->part->first() ? m_scene->part->first()->shownAt() : 0);
}

void TensorsPage::chooseEntry(std::size_t entry)
{
    m_tree->setCurrentIndex(m_model.indexOf(entry));
    // The tree has no height yet when the page is first shown.
    QMetaObject::invokeMethod(
        this, [this] { m_tree->scrollTo(m_tree->currentIndex(), QAbstractItemView::PositionAtCenter); },
        Qt::QueuedConnection);
}

void TensorsPage::showEntry(std::size_t entry)
{
    m_plot->setChosenEntry(entry);
    m_title->setText(entryText(m_scene->part->entries[entry].name()));
    m_statistics->setTable(narrowStatisticsTable(*m_scene->part, entry));
    for (int row = 0; row < m_statistics->model()->rowCount(); ++row) {
        if (m_statistics->table().rows[row].back().isStrong)
            m_statistics->scrollTo(m_statistics->model()->index(row, 0));
    }
    m_stack->setTable(stackTable(*m_scene->part, entry));
}

} // namespace lockstep
