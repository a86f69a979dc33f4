#include "widgets/common/Page.h"

#include "widgets/common/Controls.h"

namespace lockstep {

Page::Page(Focus& focus)
    : m_focus(focus)
{
    setRole(this, "sheet");
    connect(&focus, &Focus::changed, this, &Page::invalidate);
}

QHBoxLayout* Page::makeTools()
{
    m_tools = new QWidget(this);
    return rowLayout(m_tools, {}, 4);
}

void Page::invalidate()
{
    m_isStale = !isVisible();
    if (!m_isStale)
        refresh();
}

void Page::showEvent(QShowEvent*)
{
    if (std::exchange(m_isStale, false))
        refresh();
}

} // namespace lockstep
