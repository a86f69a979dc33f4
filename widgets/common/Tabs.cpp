#include "widgets/common/Tabs.h"

#include "models/text/NumberText.h"

namespace lockstep {

Tabs::Tabs(const QString& name)
{
    m_bar->setAccessibleName(name);
    m_bar->setDrawBase(false);
    m_bar->setExpanding(false);
    m_bar->setUsesScrollButtons(false);
    setLayout(vbox({panel(m_header, "tabs"), {m_pages, 1}}));
    connect(m_bar, &QTabBar::currentChanged, this, &Tabs::showPage);
}

void Tabs::addPage(Page* page, const QString& title)
{
    page->setAccessibleName(title);
    if (QWidget* tools = page->tools()) {
        m_header->addWidget(tools);
        tools->hide();
    }
    m_pages->addWidget(page);
    m_bar->addTab(title);
}

void Tabs::setCount(Page* page, std::size_t count)
{
    const QString suffix = count > 0 ? "  " + countText(static_cast<double>(count)) : QString();
    m_bar->setTabText(m_pages->indexOf(page), page->accessibleName() + suffix);
}

void Tabs::showPagesFor(const Evaluation& evaluation)
{
    // Tabs come before others go, so that there is always one to turn to.
    for (const bool applies : {true, false}) {
        for (int index = 0; index < m_pages->count(); ++index) {
            if (auto* page = static_cast<Page*>(m_pages->widget(index)); page->appliesTo(evaluation) == applies)
                setPageVisible(page, applies);
        }
    }
}

void Tabs::setPageVisible(Page* page, bool visible)
{
    const int index = m_pages->indexOf(page);
    if (m_bar->isTabVisible(index) == visible)
        return;
    Page* const current = currentPage();
    m_bar->setTabVisible(index, visible);
    // The arrow keys pass over disabled tabs, but not over hidden ones.
    m_bar->setTabEnabled(index, visible);
    int shown = m_pages->indexOf(current);
    for (int next = 0; !m_bar->isTabVisible(shown) && next < m_bar->count(); ++next)
        shown = next;
    m_bar->setCurrentIndex(shown);
    showPage(shown);
    // Out of sight, the change would reach the window's least size too late, and widen the window.
    m_bar->updateGeometry();
    m_header->activate();
    updateGeometry();
}

void Tabs::setCurrentPage(Page* page)
{
    m_bar->setCurrentIndex(m_pages->indexOf(page));
}

Page* Tabs::currentPage() const
{
    return static_cast<Page*>(m_pages->currentWidget());
}

void Tabs::showPage(int index)
{
    if (QWidget* tools = currentPage()->tools())
        tools->hide();
    m_pages->setCurrentIndex(index);
    if (QWidget* tools = currentPage()->tools())
        tools->show();
    emit pageChanged();
}

} // namespace lockstep
