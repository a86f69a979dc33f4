#include "widgets/report/Figure.h"

#include "widgets/style/Colours.h"

#include <QPainter>

namespace lockstep {

Figure::Figure(Painting painting, QSize size, QString title)
    : m_painting(std::make_shared<const Painting>(std::move(painting)))
    , m_size(size)
    , m_title(std::move(title))
{
}

void Figure::paint(QPainter& painter) const
{
    if (!m_painting)
        return;
    painter.save();
    painter.fillRect(QRect({}, m_size), Colours::light().ground);
    painter.setRenderHint(QPainter::Antialiasing);
    (*m_painting)(painter);
    painter.restore();
}

} // namespace lockstep
