#include "widgets/report/Figure.h"

#include "widgets/style/Colours.h"

#include <QPainter>

namespace lockstep {
constexpr int PartGap = 8;

Figure::Figure(QString title, QSize size, std::vector<Drawing> parts)
    : m_drawing(std::make_shared<const Drawing>(stacked(std::move(parts), PartGap)))
    , m_size(size.expandedTo(QSize(0, qRound(m_drawing->height)).grownBy(FigureMargins)))
    , m_title(std::move(title))
{
}

QSize Figure::roomIn(QSize size, std::vector<Drawing> parts)
{
    return size.shrunkBy(FigureMargins) - QSize(0, qRound(stacked(std::move(parts), PartGap).height) + PartGap);
}

void Figure::paint(QPainter& painter) const
{
    if (!m_drawing)
        return;
    painter.save();
    painter.fillRect(QRect({}, m_size), Colours::light().ground);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(FigureMargins.left(), FigureMargins.top());
    m_drawing->paint(painter);
    painter.restore();
}

} // namespace lockstep
