#include "widgets/common/CellTable.h"

#include "models/tables/TableText.h"
#include "widgets/common/Icons.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace lockstep {
namespace {

constexpr int Padding = 10;
constexpr int CheckWidth = 22;
constexpr int NoteGap = 5;

Tone toneAt(const QModelIndex& index)
{
    return static_cast<Tone>(index.data(ToneRole).toInt());
}

QFont textFont(QFont font, Tone tone)
{
    if (tone != Tone::Normal && tone != Tone::Dim)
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

} // namespace

void CellDelegate::paintGround(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex&) const
{
    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const QString whole = std::exchange(item.text, {});
    item.state &= ~QStyle::State_HasFocus;
    paintGround(painter, item, index);

    const QRect room = item.rect.adjusted(Padding + indent(index), 0, -Padding, 0);
    const QFont font = textFont(item.font, toneAt(index));
    const QFontMetrics metrics(font);
    const QString text = metrics.elidedText(whole, Qt::ElideMiddle, room.width() + 1);
    const int textWidth = metrics.horizontalAdvance(text);
    const QString note = QFontMetrics(noteFont(item.font))
                             .elidedText(index.data(NoteRole).toString(), Qt::ElideRight,
                                         std::max(0, room.width() - textWidth - NoteGap + 2));
    const int slack = room.width() - textWidth - noteWidth(item.font, note);
    const int left = room.left() + (item.displayAlignment.testFlag(Qt::AlignRight) ? slack : 0);
    const int baseline = room.top() + (room.height() - metrics.height() + 1) / 2 + metrics.ascent();

    painter->save();
    painter->setFont(font);
    painter->setPen(colourOf(toneAt(index)));
    painter->drawText(left, baseline, text);
    painter->setFont(noteFont(item.font));
    painter->setPen(colourOf(Tone::Dim));
    painter->drawText(left + textWidth + (text.isEmpty() ? 0 : NoteGap), baseline, note);
    if (option.state.testFlag(QStyle::State_HasFocus))
        painter->fillRect(QRect(item.rect.topLeft(), QSize(2, item.rect.height())), item.palette.link());
    painter->restore();
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QFontMetrics metrics(textFont(option.font, toneAt(index)));
    const int content =
        metrics.horizontalAdvance(index.data().toString()) + noteWidth(option.font, index.data(NoteRole).toString());
    return {content + indent(index) + 2 * Padding, metrics.height()};
}

CellTable::CellTable(const QString& name, QWidget* parent)
    : QTableView(parent)
{
    setAccessibleName(name);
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
    verticalHeader()->setHighlightSections(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    horizontalHeader()->setResizeContentsPrecision(50);
}

void CellTable::setEmptyText(const QString& text)
{
    m_emptyText = text;
    setAccessibleDescription(text);
    viewport()->update();
}

void CellTable::fitColumns()
{
    constexpr int MostSlack = 60;
    const int widest = std::max(viewport()->width() / 4, fontMetrics().averageCharWidth() * 24);
    std::map<int, int> widths;
    int used = 0;
    for (int column = 0; column < horizontalHeader()->count(); ++column) {
        if (isColumnHidden(column))
            continue;
        const QString title = model()->headerData(column, Qt::Horizontal).toString();
        const int titleWidth = fontMetrics().horizontalAdvance(title) + 2 * Padding + 2;
        used += widths[column] = std::min(widest, std::max(sizeHintForColumn(column), titleWidth));
    }
    const int slack = (viewport()->width() - used) / std::max(1, static_cast<int>(widths.size()));
    for (const auto& [column, width] : widths)
        setColumnWidth(column, width + std::clamp(slack, 0, MostSlack));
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
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colourOf(Tone::Dim));
    painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

void CellTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitColumns();
}

} // namespace lockstep
