#include "widgets/common/CellHeader.h"

#include "widgets/common/Icons.h"

#include <QMouseEvent>
#include <QPainter>

namespace lockstep {

CellHeader::CellHeader(Qt::Orientation orientation, QWidget* parent)
    : QHeaderView(orientation, parent)
{
    setSectionsClickable(true);
    setResizeContentsPrecision(50);
}

bool CellHeader::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonRelease)
        return QHeaderView::viewportEvent(event);
    // A click on the pinned title belongs where that section has scrolled to.
    const auto* click = static_cast<QMouseEvent*>(event);
    const QPointF shift(click->position().x() < pinnedWidth() ? offset() : 0, 0);
    QMouseEvent moved(click->type(), click->position() - shift, click->globalPosition(), click->button(),
                      click->buttons(), click->modifiers());
    return QHeaderView::viewportEvent(&moved);
}

void CellHeader::paintEvent(QPaintEvent* event)
{
    QHeaderView::paintEvent(event);
    if (orientation() == Qt::Vertical)
        return;
    QPainter painter(viewport());
    if (const QRect pinned(0, 0, pinnedWidth(), height()); pinned.isValid()) {
        painter.fillRect(pinned, palette().base());
        paintSection(&painter, pinned, 0);
    }
    painter.fillRect(0, height() - 1, width(), 1, palette().midlight());
}

void CellHeader::paintSection(QPainter* painter, const QRect& rect, int section) const
{
    const bool isSorted = isSortIndicatorShown() && sortIndicatorSection() == section;
    const bool isRight =
        (model()->headerData(section, orientation(), Qt::TextAlignmentRole).toInt() & Qt::AlignRight) != 0;
    const QRect room = rect.adjusted(CellPadding, 0, -CellPadding, 0);
    const QString title = model()->headerData(section, orientation()).toString();
    QRect used;
    painter->setFont(font());
    painter->setPen(colourOf(isSorted || orientation() == Qt::Vertical ? Tone::Normal : Tone::Dim));
    painter->drawText(room, (isRight ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter | Qt::TextSingleLine,
                      fontMetrics().elidedText(title, Qt::ElideMiddle, room.width() + 1), &used);
    if (isSorted) {
        const QRect mark(used.right() + 1, rect.center().y() - CellPadding / 2 + 1, CellPadding, CellPadding);
        icon(sortIndicatorOrder() == Qt::AscendingOrder ? "up" : "down").paint(painter, mark);
    }
}

QSize CellHeader::sectionSizeFromContents(int section) const
{
    const QString title = model()->headerData(section, orientation()).toString();
    return {fontMetrics().horizontalAdvance(title) + 2 * CellPadding + 1, fontMetrics().height() + 10};
}

} // namespace lockstep
