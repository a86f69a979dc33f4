#include "widgets/common/CellHeader.h"

#include "widgets/common/Icons.h"

#include <QPainter>

namespace lockstep {

CellHeader::CellHeader(Qt::Orientation orientation, QWidget* parent)
    : QHeaderView(orientation, parent)
{
    setSectionsClickable(true);
    setResizeContentsPrecision(50);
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
