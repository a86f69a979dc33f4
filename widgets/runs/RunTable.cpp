#include "widgets/runs/RunTable.h"

#include "widgets/common/CellHeader.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Icons.h"
#include "widgets/runs/RunDelegates.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSettings>

namespace lockstep {
namespace {

constexpr auto HiddenColumnsKey = "window/hiddenColumns";
constexpr auto AddedColumnsKey = "window/addedColumns";
/// Of the arrow before a heading.
constexpr int ArrowWidth = 28;

} // namespace

RunTable::RunTable(Focus& focus)
    : CellTable(tr("Runs"))
    , m_focus(focus)
    , m_hiddenColumns(QSettings().value(HiddenColumnsKey).toStringList())
    , m_addedColumns(QSettings().value(AddedColumnsKey).toStringList())
{
    m_sorter.setSourceModel(&m_runs);
    setModel(&m_sorter);
    setItemDelegateForColumn(0, new RunNameDelegate(focus, this));
    setItemDelegateForColumn(1, new VerdictDelegate(this));
    setEditTriggers(DoubleClicked);
    pinFirstColumn();
    setEmptyText(tr("No run matches the filter."));

    QHeaderView* header = horizontalHeader();
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int column) {
        if (!m_isFollowing)
            m_sortedColumn = columnId(column);
    });
    connect(&m_sorter, &RunSorter::layoutChanged, this, &RunTable::hideFoldedRows, Qt::QueuedConnection);
    connect(&focus, &Focus::changed, this, &RunTable::follow);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& current) {
        if (m_isFollowing || !current.isValid())
            return;
        const QScopedValueRollback following(m_isFollowing, true);
        m_focus.setRun(RunTableModel::runIdAt(current));
        m_followed = m_focus.run() ? m_focus.run()->id : RunId{};
    });
}

void RunTable::setFilter(const QString& words)
{
    const QScopedValueRollback following(m_isFollowing, true);
    const std::vector<RunId> selected = selectedRuns();
    m_sorter.setWords(words);
    hideFoldedRows();
    select(selected);
}

std::vector<RunId> RunTable::selectedRuns() const
{
    std::vector<RunId> ids;
    for (int row = 0; row < m_sorter.rowCount(); ++row) {
        if (selectionModel()->isSelected(m_sorter.index(row, 0)))
            ids.push_back(RunTableModel::runIdAt(m_sorter.index(row, 0)));
    }
    return ids;
}

int RunTable::fullHeight() const
{
    const bool scrolls = horizontalHeader()->length() > viewport()->width();
    return horizontalHeader()->sizeHint().height() + m_runs.rowCount() * verticalHeader()->defaultSectionSize()
           + (scrolls ? horizontalScrollBar()->sizeHint().height() : 0) + 4;
}

void RunTable::fillColumnMenu(QMenu* menu)
{
    const auto chooseAll = [this](bool all) {
        m_hiddenColumns.clear();
        m_addedColumns.clear();
        for (int column = 0; all && column < m_runs.columnCount(); ++column)
            m_addedColumns << columnId(column);
        keepColumns();
    };
    menu->addAction(tr("The Usual Columns"), this, [=] { chooseAll(false); });
    menu->addAction(tr("All Columns"), this, [=] { chooseAll(true); });
    menu->addSeparator();
    for (int column = 1; column < m_runs.columnCount(); ++column) {
        QAction* action = menu->addAction(withoutMnemonics(model()->headerData(column, Qt::Horizontal).toString()));
        checkable(action, !isColumnHidden(column));
        connect(action, &QAction::toggled, this, [this, id = columnId(column)](bool shown) {
            (shown ? m_hiddenColumns : m_addedColumns).removeAll(id);
            (shown ? m_addedColumns : m_hiddenColumns) << id;
            keepColumns();
        });
    }
}

void RunTable::keepColumns()
{
    QSettings settings;
    settings.setValue(HiddenColumnsKey, m_hiddenColumns);
    settings.setValue(AddedColumnsKey, m_addedColumns);
    arrangeColumns();
}

void RunTable::narrowColumns(std::map<int, int>& widths, int excess) const
{
    const int line = fontMetrics().height();
    const auto take = [&](int column, int least) {
        const int taken = std::clamp(widths[column] - least, 0, excess);
        widths[column] -= taken;
        excess -= taken;
    };
    std::vector<int> words;
    std::vector<int> numbers;
    bool isUsual = true;
    for (const auto& [column, width] : widths) {
        isUsual = isUsual && m_runs.isUsual(column);
        if (column > 0)
            (m_runs.table().columns[column].isNumeric ? numbers : words).push_back(column);
    }
    // Small print gives way first, then long names, then long words, and the titles of numbers last.
    for (const int column : words)
        take(column, std::max(textWidth(column), horizontalHeader()->sectionSizeHint(column)));
    take(0, std::min(textWidth(0) + ArrowWidth, line * 10));
    if (!isUsual)
        return;
    for (const int column : words)
        take(column, line * 9 / 2);
    take(0, line * 6);
    for (const int column : numbers)
        take(column, textWidth(column) + noteRoom(column));
    take(0, line * 4);
}

int RunTable::textWidth(int column) const
{
    constexpr int MostRowsMeasured = 300;
    QFont toned = font();
    toned.setWeight(QFont::Medium);
    const QFontMetrics metrics(toned);
    int widest = 0;
    for (int row = 0; row < std::min(m_runs.rowCount(), MostRowsMeasured); ++row) {
        if (const QModelIndex index = m_runs.index(row, column); !RunTableModel::isHeading(index))
            widest = std::max(widest, metrics.horizontalAdvance(index.data().toString()));
    }
    return widest + 2 * CellPadding;
}

void RunTable::foldAll()
{
    const bool folds = m_folded.isEmpty();
    m_folded.clear();
    for (int row = 0; folds && row < m_runs.rowCount(); ++row) {
        if (const QModelIndex index = m_runs.index(row, 0); RunTableModel::isHeading(index))
            m_folded << RunTableModel::groupAt(index);
    }
    hideFoldedRows();
}

bool RunTable::isFolded(const QModelIndex& index) const
{
    return !m_sorter.hasFilter() && m_folded.contains(RunTableModel::groupAt(index));
}

void RunTable::setFolded(const QModelIndex& index, bool folds)
{
    if (folds)
        m_folded << RunTableModel::groupAt(index);
    else
        m_folded.remove(RunTableModel::groupAt(index));
    hideFoldedRows();
}

void RunTable::hideFoldedRows()
{
    for (int row = 0; row < m_sorter.rowCount(); ++row) {
        const QModelIndex index = m_sorter.index(row, 0);
        setRowHidden(row, isFolded(index) && !RunTableModel::isHeading(index));
    }
    viewport()->update();
}

void RunTable::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    if (!RunTableModel::isHeading(index) || event->button() != Qt::LeftButton)
        return CellTable::mousePressEvent(event);
    // A submission's name stands for its runs, so only its arrow folds it.
    const std::uint32_t submission = RunTableModel::submissionAt(index);
    if (submission == 0 || event->pos().x() < ArrowWidth)
        return setFolded(index, !isFolded(index));
    CellTable::mousePressEvent(event);
    selectSubmission(submission);
}

void RunTable::keyPressEvent(QKeyEvent* event)
{
    const bool isSideways = event->key() == Qt::Key_Left || event->key() == Qt::Key_Right;
    if (isSideways && RunTableModel::isHeading(currentIndex()))
        setFolded(currentIndex(), event->key() == Qt::Key_Left);
    else
        CellTable::keyPressEvent(event);
}

void RunTable::rename()
{
    const QModelIndex name = currentIndex().siblingAtColumn(0);
    if (name.isValid() && state() != EditingState)
        edit(name);
}

void RunTable::paintEvent(QPaintEvent* event)
{
    CellTable::paintEvent(event);
    QPainter painter(viewport());
    for (int row = std::max(0, rowAt(0)); row < m_sorter.rowCount() && rowViewportPosition(row) < height(); ++row) {
        if (const QModelIndex index = m_sorter.index(row, 0); RunTableModel::isHeading(index))
            paintHeading(painter, index);
    }
}

void RunTable::paintHeading(QPainter& painter, const QModelIndex& index) const
{
    QRect room(0, rowViewportPosition(index.row()), viewport()->width(), rowHeight(index.row()));
    painter.fillRect(room, QApplication::palette().alternateBase());
    if (hasFocus() && index.row() == currentIndex().row())
        painter.fillRect(0, room.top(), 2, room.height(), palette().link());
    icon(isFolded(index) ? "right" : "down", Tone::Dim).paint(&painter, QRect(8, room.center().y() - 7, 16, 16));
    room.adjust(ArrowWidth + 2, 0, -CellPadding, 0);
    // While a case is open, its rows tell their own verdicts.
    const bool hasNote = isFolded(index) || RunTableModel::submissionAt(index) != 0;
    const auto write = [&](const QString& text, QFont::Weight weight, Tone tone, int width) {
        QFont type = font();
        type.setWeight(weight);
        painter.setFont(type);
        painter.setPen(colourOf(tone));
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideMiddle, width);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, shown);
        room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(shown) + 12);
    };
    write(index.data().toString(), QFont::DemiBold, Tone::Normal, room.width() * (hasNote ? 3 : 5) / 5);
    if (hasNote) {
        write(index.data(NoteRole).toString(), QFont::Normal, static_cast<Tone>(index.data(ToneRole).toInt()),
              room.width());
    }
}

void RunTable::selectSubmission(std::uint32_t id)
{
    QItemSelection selection;
    for (int row = 0; row < m_sorter.rowCount(); ++row) {
        if (const QModelIndex index = m_sorter.index(row, 0); RunTableModel::submissionAt(index) == id)
            selection.select(index, index);
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    emit submissionClicked(id);
}

void RunTable::showEvent(QShowEvent* event)
{
    CellTable::showEvent(event);
    // Only once the table has its size.
    QMetaObject::invokeMethod(this, [this] { scrollTo(currentIndex().siblingAtColumn(0)); }, Qt::QueuedConnection);
}

void RunTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    CellTable::selectionChanged(selected, deselected);
    emit selectedRunsChanged();
}

void RunTable::follow()
{
    if (m_isFollowing)
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    const std::vector<RunId> selected = selectedRuns();
    if (m_runs.setEvaluation(m_focus.evaluation(), m_focus.running()))
        arrangeColumns();
    // A run that is chosen elsewhere comes into sight.
    if (const EvaluatedRun* run = m_focus.run(); run && std::exchange(m_followed, run->id) != run->id)
        m_folded.remove(RunTableModel::groupAt(m_runs.indexOf(run->id)));
    hideFoldedRows();
    select(selected);
    emit selectedRunsChanged();
}

void RunTable::select(std::vector<RunId> ids)
{
    if (!m_focus.run())
        return;
    const RunId current = m_focus.run()->id;
    const auto indexOf = [this](RunId id) { return m_sorter.mapFromSource(m_runs.indexOf(id)); };
    if (std::ranges::find(ids, current) == ids.end())
        ids = {current};
    if (currentIndex().siblingAtColumn(0) != indexOf(current))
        selectionModel()->setCurrentIndex(indexOf(current), QItemSelectionModel::NoUpdate);
    if (ids == selectedRuns())
        return;
    QItemSelection selection;
    for (const RunId id : ids)
        selection.select(indexOf(id), indexOf(id));
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

QString RunTable::columnId(int column) const
{
    return m_runs.headerData(column, Qt::Horizontal, ColumnIdRole).toString();
}

void RunTable::arrangeColumns()
{
    // Columns come and go, so what is hidden and what is sorted are kept by id.
    int sorted = -1;
    for (int column = 0; column < m_runs.columnCount(); ++column) {
        const bool isWanted = m_runs.isUsual(column) || m_addedColumns.contains(columnId(column));
        setColumnHidden(column, !isWanted || m_hiddenColumns.contains(columnId(column)));
        if (columnId(column) == m_sortedColumn)
            sorted = column;
    }
    sortByColumn(sorted, horizontalHeader()->sortIndicatorOrder());
    fitColumns();
}

} // namespace lockstep
