#include "widgets/common/CellTable.h"

#include "models/tables/TableModel.h"
#include "widgets/common/CellHeader.h"
#include "widgets/common/Icons.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace lockstep {
namespace {

constexpr int CheckWidth = 22;
constexpr int NoteGap = 5;

Tone toneAt(const QModelIndex& index)
{
    return static_cast<Tone>(index.data(ToneRole).toInt());
}

QFont textFont(QFont font, const QModelIndex& index)
{
    if (index.data(StrongRole).toBool())
        font.setWeight(QFont::DemiBold);
    else if (const Tone tone = toneAt(index); tone != Tone::Normal && tone != Tone::Dim)
        font.setWeight(QFont::Medium);
    return font;
}

QFont noteFont(QFont font)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.88);
    return font;
}

int noteWidth(const QFont& font, const QString& note)
{
    return note.isEmpty() ? 0 : QFontMetrics(noteFont(font)).horizontalAdvance(note) + NoteGap;
}

int indent(const QModelIndex& index)
{
    return index.flags().testFlag(Qt::ItemIsUserCheckable) ? CheckWidth : 0;
}

/// Numbers line up when each note gets the room of the column's widest.
int noteRoom(const QStyleOptionViewItem& option, const QModelIndex& index)
{
    const int own = noteWidth(option.font, index.data(NoteRole).toString());
    const auto* table = qobject_cast<const CellTable*>(option.widget);
    return table ? std::max(own, table->noteRoom(index.column())) : own;
}

} // namespace

void CellDelegate::paintCheck(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex&) const
{
    option.widget->style()->drawPrimitive(QStyle::PE_IndicatorItemViewItemCheck, &option, painter, option.widget);
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const QString whole = std::exchange(item.text, {});
    item.state &= ~QStyle::State_HasFocus;
    const QStyle* style = item.widget->style();
    QStyleOptionViewItem box = item;
    item.features &= ~QStyleOptionViewItem::HasCheckIndicator;
    style->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);
    if (box.features.testFlag(QStyleOptionViewItem::HasCheckIndicator)) {
        box.rect = style->subElementRect(QStyle::SE_ItemViewItemCheckIndicator, &box, box.widget);
        box.state |= box.checkState == Qt::Checked ? QStyle::State_On : QStyle::State_Off;
        paintCheck(painter, box, index);
    }

    const QRect room = item.rect.adjusted(CellPadding + indent(index), 0, -CellPadding, 0);
    const QFont font = textFont(item.font, index);
    const QFontMetrics metrics(font);
    const QString text = metrics.elidedText(whole, elision(), room.width() + 1);
    const int textWidth = metrics.horizontalAdvance(text);
    const QString note = QFontMetrics(noteFont(item.font))
                             .elidedText(index.data(NoteRole).toString(), Qt::ElideRight,
                                         std::max(0, room.width() - textWidth - NoteGap + 2));
    const int slack = std::max(0, room.width() - textWidth - noteRoom(item, index));
    const int left = room.left() + (item.displayAlignment.testFlag(Qt::AlignRight) ? slack : 0);
    const int baseline = room.top() + (room.height() - metrics.height() + 1) / 2 + metrics.ascent();

    painter->save();
    painter->setFont(font);
    painter->setPen(colourOf(toneAt(index)));
    painter->drawText(left, baseline, text);
    painter->setFont(noteFont(item.font));
    painter->setPen(colourOf(Tone::Dim));
    painter->drawText(left + textWidth + (text.isEmpty() ? 0 : NoteGap), baseline, note);
    painter->restore();
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QFontMetrics metrics(textFont(option.font, index));
    const int content = metrics.horizontalAdvance(index.data().toString()) + noteRoom(option, index);
    return {content + indent(index) + 2 * CellPadding, metrics.height()};
}

void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    if (!editor->property("isFilled").toBool())
        QStyledItemDelegate::setEditorData(editor, index);
    editor->setProperty("isFilled", true);
}

CellTable::CellTable(const QString& name)
    : m_header(new CellHeader(Qt::Horizontal, this))
{
    setAccessibleName(name);
    setHorizontalHeader(m_header);
    setVerticalHeader(new CellHeader(Qt::Vertical, this));
    setItemDelegate(new CellDelegate(this));
    setShowGrid(false);
    setWordWrap(false);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    connect(m_header, &QHeaderView::sectionResized, this, [this](int column, int before, int width) {
        if (!m_isFitting && before > 0 && width > 0)
            m_chosenWidths[titleOf(column)] = width;
    });
}

void CellTable::setEmptyText(const QString& text)
{
    m_emptyText = text;
    setAccessibleDescription(text);
    viewport()->update();
}

void CellTable::pinFirstColumn()
{
    m_header->pinFirstSection();
}

QModelIndex CellTable::indexAt(const QPoint& point) const
{
    return point.x() < m_header->pinnedWidth() ? model()->index(rowAt(point.y()), 0) : QTableView::indexAt(point);
}

QRect CellTable::visualRect(const QModelIndex& index) const
{
    const bool isPinned = index.column() == 0 && m_header->pinnedWidth() > 0;
    return QTableView::visualRect(index).translated(isPinned ? horizontalOffset() : 0, 0);
}

void CellTable::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    if (dx != 0) {
        viewport()->update();
        m_header->viewport()->update();
    }
}

void CellTable::fitColumns()
{
    constexpr int MostSlack = 40;
    constexpr std::size_t MostColumnsMeasured = 60;
    const int widest = fontMetrics().averageCharWidth() * 44;
    const QScopedValueRollback fitting(m_isFitting, true);
    std::map<int, int> widths;
    m_noteRooms.clear();
    int used = 0;
    for (int column = 0; column < horizontalHeader()->count(); ++column) {
        if (isColumnHidden(column))
            continue;
        const int titleWidth = horizontalHeader()->sectionSizeHint(column);
        // So many columns are one for each run, and hold much the same.
        if (widths.size() >= MostColumnsMeasured) {
            const auto [before, width] = *widths.rbegin();
            m_noteRooms[column] = m_noteRooms[before];
            used += widths[column] = std::min(widest, std::max(width, titleWidth));
            continue;
        }
        m_noteRooms[column] = widestNote(column);
        // Qt measures only the rows in sight, and steps are longest at the end.
        const int lastWidth = sizeHintForIndex(model()->index(model()->rowCount() - 1, column)).width();
        used += widths[column] = std::min(widest, std::max({sizeHintForColumn(column), titleWidth, lastWidth}));
    }
    if (used > viewport()->width())
        narrowColumns(widths, used - viewport()->width());
    const int slack = (viewport()->width() - used) / std::max(1, static_cast<int>(widths.size()));
    for (const auto& [column, width] : widths)
        setColumnWidth(column, m_chosenWidths.value(titleOf(column), width + std::clamp(slack, 0, MostSlack)));
}

int CellTable::widestNote(int column) const
{
    constexpr int MostRowsMeasured = 100;
    if ((model()->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt() & Qt::AlignRight) == 0)
        return 0;
    int widest = 0;
    for (int row = 0; row < std::min(model()->rowCount(), MostRowsMeasured); ++row)
        widest = std::max(widest, noteWidth(font(), model()->index(row, column).data(NoteRole).toString()));
    return widest;
}

void CellTable::copy() const
{
    std::vector<int> rows;
    // By ranges, as a list of a million indices would be slow to make.
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    copyRows(std::move(rows));
}

void CellTable::copyRows(std::vector<int> rows) const
{
    TablePart part{.rows = std::move(rows), .withRowTitles = !verticalHeader()->isHidden()};
    for (int column = 0; column < model()->columnCount(); ++column) {
        if (!isColumnHidden(column))
            part.columns.push_back(column);
    }
    QApplication::clipboard()->setText(tableText(*model(), '\t', std::move(part)));
}

void CellTable::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copy();
    else
        QTableView::keyPressEvent(event);
}

void CellTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    if (model()->rowCount() == 0) {
        painter.setPen(colourOf(Tone::Dim));
        painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    } else if (selectionBehavior() == SelectRows) {
        for (int row = std::max(0, rowAt(0)); row < model()->rowCount() && rowViewportPosition(row) < height(); ++row)
            paintRowEnds(painter, row);
    }
}

void CellTable::paintRowEnds(QPainter& painter, int row) const
{
    const QModelIndex first = model()->index(row, 0);
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    option.state.setFlag(QStyle::State_Selected, selectionModel()->isSelected(first));
    option.rect = visualRect(first);
    if (m_header->pinnedWidth() > 0) {
        painter.fillRect(option.rect, palette().base());
        itemDelegateForIndex(first)->paint(&painter, option, first);
        painter.fillRect(option.rect.right(), option.rect.top(), 1, option.rect.height(), palette().midlight());
    }
    if (hasFocus() && row == currentIndex().row())
        painter.fillRect(option.rect.left(), option.rect.top(), 2, option.rect.height(), palette().link());
    option.rect.setLeft(m_header->length() - horizontalOffset());
    option.rect.setRight(viewport()->width());
    if (option.rect.isValid())
        style()->drawControl(QStyle::CE_ItemViewItem, &option, &painter, this);
}

void CellTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    viewport()->update();
}

void CellTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    viewport()->update();
}

void CellTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitColumns();
}

} // namespace lockstep
