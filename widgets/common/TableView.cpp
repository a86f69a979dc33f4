#include "widgets/common/TableView.h"

#include "widgets/common/CellHeader.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Icons.h"

#include <QPainter>
#include <QScrollBar>

namespace lockstep {
namespace {

struct Group {
    QString title;
    int left = 0;
    int right = 0;
};

std::vector<Group> groupsOf(const TableView& view)
{
    std::vector<Group> groups;
    QString before;
    int column = 0;
    for (const Table::Column& heading : view.table().columns) {
        const int left = view.columnViewportPosition(column);
        if (!heading.group.isEmpty() && heading.group != before)
            groups.push_back({heading.group, left});
        if (!heading.group.isEmpty())
            groups.back().right = left + view.columnWidth(column);
        before = heading.group;
        ++column;
    }
    return groups;
}

} // namespace

/// Stands above the header.
class TableView::GroupStrip : public QWidget {
public:
    explicit GroupStrip(TableView* view)
        : QWidget(view)
        , m_view(view)
    {
        setFontScale(this, 1, QFont::DemiBold);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.setPen(colourOf(Tone::Normal));
        for (const Group& group : groupsOf(*m_view)) {
            painter.fillRect(group.left, 4, 1, height(), palette().midlight());
            const QRect room(QPoint(std::max(group.left, 0) + CellPadding, 0), QPoint(group.right, height() - 1));
            painter.drawText(room, Qt::AlignBottom | Qt::TextSingleLine,
                             fontMetrics().elidedText(group.title, Qt::ElideMiddle, room.width()));
        }
    }

private:
    const TableView* m_view;
};

TableView::TableView(const QString& name)
    : CellTable(name)
    , m_strip(new GroupStrip(this))
{
    setModel(&m_model);
    pinFirstColumn();
    connect(horizontalHeader(), &QHeaderView::sectionResized, m_strip, qOverload<>(&QWidget::update));
}

void TableView::setTable(Table table)
{
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    m_model.setTable(std::move(table));
    fitColumns();
    updateGeometries();
    horizontalScrollBar()->setValue(scrolled.x());
    verticalScrollBar()->setValue(scrolled.y());
    m_strip->update();
}

void TableView::fitRows(int mostHeight)
{
    updateGeometries();
    const int needed = viewport()->y() + verticalHeader()->length() + 2;
    setMaximumHeight(std::min(mostHeight, needed + horizontalScrollBar()->sizeHint().height()));
}

void TableView::paintEvent(QPaintEvent* event)
{
    CellTable::paintEvent(event);
    QPainter painter(viewport());
    const int bottom = verticalHeader()->length() - verticalHeader()->offset();
    for (const Group& group : groupsOf(*this)) {
        if (group.left >= columnWidth(0))
            painter.fillRect(group.left, 0, 1, bottom, palette().midlight());
    }
}

void TableView::scrollContentsBy(int dx, int dy)
{
    CellTable::scrollContentsBy(dx, dy);
    m_strip->update();
}

void TableView::updateGeometries()
{
    // The view puts its header just above the viewport, and leaves a style sheet's padding free.
    const bool hasGroups = !groupsOf(*this).empty();
    const int height = hasGroups ? fontMetrics().height() + 6 : 0;
    if (const QString padding = QString("QTableView { padding-top: %1px; }").arg(height); styleSheet() != padding)
        setStyleSheet(padding);
    CellTable::updateGeometries();
    m_strip->setGeometry(viewport()->x(), 0, viewport()->width(), height);
}

} // namespace lockstep
