#include "widgets/runs/RunTable.h"

#include "widgets/common/Controls.h"
#include "widgets/common/Icons.h"
#include "widgets/plot/Marks.h"

#include <QApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSettings>

namespace lockstep {
namespace {

constexpr auto HiddenColumnsKey = "window/hiddenColumns";

/// Draws the check box as the run's colour: filled while its curve is shown.
class SwatchDelegate : public CellDelegate {
public:
    SwatchDelegate(const Focus& focus, QObject* parent)
        : CellDelegate(parent)
        , m_focus(focus)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        // A heading runs across all columns.
        return RunTableModel::isHeading(index) ? QSize(0, 0) : CellDelegate::sizeHint(option, index);
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        QLineEdit* edit = lineEdit(RunTable::tr("Name"));
        edit->setParent(parent);
        return edit;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        const int width = std::max(option.rect.width(), option.fontMetrics.averageCharWidth() * 30);
        editor->setGeometry({option.rect.topLeft(), QSize(width, option.rect.height())});
    }

protected:
    void paintCheck(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Evaluation& evaluation = *m_focus.evaluation();
        const EvaluatedRun* run = evaluation.find(RunTableModel::runIdAt(index));
        if (!run)
            return;
        const QColor colour = colourOf(styleOf(evaluation, *run), Colours::of(QApplication::palette()));
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(colour, 1.5));
        painter->setBrush(run->shown ? QBrush(colour) : Qt::NoBrush);
        painter->drawRoundedRect(QRectF(QRectF(option.rect).center() - QPointF(3, 5), QSizeF(10, 10)), 2.5, 2.5);
        painter->restore();
    }

private:
    const Focus& m_focus;
};

} // namespace

RunTable::RunTable(Focus& focus)
    : CellTable(tr("Runs"))
    , m_focus(focus)
    , m_hiddenColumns(QSettings().value(HiddenColumnsKey).toStringList())
{
    m_sorter.setSourceModel(&m_runs);
    setModel(&m_sorter);
    setItemDelegateForColumn(0, new SwatchDelegate(focus, this));
    setEditTriggers(DoubleClicked);
    pinFirstColumn();
    setEmptyText(tr("No run matches the filter."));

    QHeaderView* header = horizontalHeader();
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    setSortingEnabled(true);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int column) {
        if (!m_isFollowing)
            m_sortedColumn = columnId(column);
    });
    QMenu* columns = fillOnShow(new QMenu(this), [this](QMenu* menu) { fillColumnMenu(menu); });
    connect(header, &QWidget::customContextMenuRequested, this,
            [columns, header](QPoint point) { columns->popup(header->mapToGlobal(point)); });
    connect(this, &RunTable::clicked, this, [this](const QModelIndex& index) {
        if (RunTableModel::isHeading(index))
            selectSubmission(RunTableModel::submissionAt(index));
    });
    connect(&focus, &Focus::changed, this, &RunTable::follow);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& current) {
        if (m_isFollowing || !current.isValid())
            return;
        const QScopedValueRollback following(m_isFollowing, true);
        m_focus.setRun(RunTableModel::runIdAt(current));
    });
}

void RunTable::setFilter(const QString& words)
{
    const QScopedValueRollback following(m_isFollowing, true);
    const std::vector<RunId> selected = selectedRuns();
    m_sorter.setWords(words);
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
    for (int column = 1; column < m_runs.columnCount(); ++column) {
        QAction* action = menu->addAction(withoutMnemonics(model()->headerData(column, Qt::Horizontal).toString()));
        checkable(action, !isColumnHidden(column));
        connect(action, &QAction::toggled, this, [this, id = columnId(column)](bool shown) {
            m_hiddenColumns.removeAll(id);
            if (!shown)
                m_hiddenColumns << id;
            QSettings().setValue(HiddenColumnsKey, m_hiddenColumns);
            arrangeColumns();
        });
    }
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
    const auto write = [&](const QString& text, QFont::Weight weight, Tone tone) {
        QFont type = font();
        type.setWeight(weight);
        painter.setFont(type);
        painter.setPen(colourOf(tone));
        room.setLeft(room.left() + 10);
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideMiddle, viewport()->width() / 2);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, shown);
        room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(shown) + 4);
    };
    write(index.data().toString(), QFont::DemiBold, Tone::Normal);
    write(index.data(NoteRole).toString(), QFont::Normal, static_cast<Tone>(index.data(ToneRole).toInt()));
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
    m_runs.setEvaluation(m_focus.evaluation());
    arrangeColumns();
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
        setColumnHidden(column, m_hiddenColumns.contains(columnId(column)));
        if (columnId(column) == m_sortedColumn)
            sorted = column;
    }
    sortByColumn(sorted, horizontalHeader()->sortIndicatorOrder());
    fitColumns();
}

} // namespace lockstep
