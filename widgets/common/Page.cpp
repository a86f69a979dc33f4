#include "widgets/common/Page.h"

namespace lockstep {

Page::Page(Focus& focus)
    : m_focus(focus)
{
    setRole(this, "sheet");
    connect(&focus, &Focus::changed, this, &Page::invalidate);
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
