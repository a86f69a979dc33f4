#include "widgets/common/Tabs.h"

#include "models/text/NumberText.h"

#include <QEvent>

namespace lockstep {
namespace {

/// Keeps the current tab if it stays, and else turns to the first that does.
void showOnlyTabs(QTabBar& bar, const QList<bool>& shown)
{
    const QSignalBlocker quiet(bar);
    const int current = bar.currentIndex();
    for (int index = 0; index < bar.count(); ++index) {
        if (bar.isTabVisible(index) != shown[index])
            bar.setTabVisible(index, shown[index]);
        // The arrow keys pass over disabled tabs, but not over hidden ones.
        bar.setTabEnabled(index, shown[index]);
    }
    bar.setCurrentIndex(shown[current] ? current : static_cast<int>(shown.indexOf(true)));
    bar.updateGeometry();
}

} // namespace

Tabs::Tabs(const QString& name)
    : m_bar(tabBar(name))
{
    QWidget* header = panel(m_header, "tabs");
    // It takes a second line rather than widen the window.
    header->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(vbox({header, {m_pages, 1}}));
    connect(m_bar, &QTabBar::currentChanged, this, &Tabs::showChosenPage);
}

void Tabs::addTab(const QString& title, const std::vector<Entry>& entries)
{
    QTabBar* choice = tabBar(title, "switch");
    m_titles->insertWidget(m_titles->count() - 1, choice, 0, Qt::AlignVCenter);
    choice->hide();
    for (const Entry& entry : entries) {
        entry.page->setAccessibleName(entry.title);
        if (QWidget* tools = entry.page->tools()) {
            m_tools->addWidget(tools);
            tools->hide();
        }
        m_pages->addWidget(entry.page);
        choice->addTab(entry.title);
    }
    connect(choice, &QTabBar::currentChanged, this, &Tabs::showChosenPage);
    m_tabs.push_back({title, choice, entries});
    m_bar->addTab(title);
}

QSplitter* Tabs::addSidebar(QWidget* sidebar)
{
    QSplitter* columns = splitter(Qt::Horizontal, sidebar, m_pages);
    columns->setStretchFactor(1, 1);
    static_cast<QBoxLayout*>(layout())->addWidget(columns, 1);
    return columns;
}

void Tabs::setCount(Page* page, std::size_t count)
{
    const int tab = placeOf(page).first;
    const QString suffix = count > 0 ? "  " + countText(static_cast<double>(count)) : QString();
    m_bar->setTabText(tab, m_tabs[tab].title + suffix);
}

void Tabs::showPagesFor(const Evaluation& evaluation)
{
    QList<bool> shownTabs;
    for (const Tab& tab : m_tabs) {
        QList<bool> applies;
        for (const Entry& entry : tab.entries)
            applies << entry.page->appliesTo(evaluation);
        showOnlyTabs(*tab.choice, applies);
        shownTabs << applies.contains(true);
    }
    showOnlyTabs(*m_bar, shownTabs);
    showChosenPage();
}

Page* Tabs::pageOf(View view) const
{
    // The views of a tab follow its main one, so the nearest is sought backwards first.
    const auto distance = [view](View other) {
        return std::pair(other > view, std::abs(static_cast<int>(other) - static_cast<int>(view)));
    };
    const Entry* nearest = nullptr;
    for (const Tab& tab : m_tabs) {
        for (int index = 0; const Entry& entry : tab.entries) {
            const bool applies = tab.choice->isTabEnabled(index++);
            if (applies && entry.view && (!nearest || distance(*entry.view) < distance(*nearest->view)))
                nearest = &entry;
        }
    }
    return nearest ? nearest->page : currentPage();
}

void Tabs::setCurrentPage(Page* page)
{
    const auto [tab, index] = placeOf(page);
    m_tabs[tab].choice->setCurrentIndex(index);
    m_bar->setCurrentIndex(tab);
}

Page* Tabs::currentPage() const
{
    return static_cast<Page*>(m_pages->currentWidget());
}

bool Tabs::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        const QMargins margins = m_header->contentsMargins();
        const int needed = m_titles->minimumSize().width() + m_tools->minimumSize().width();
        const bool fits = needed + margins.left() + margins.right() <= width();
        m_header->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    }
    return QWidget::event(event);
}

std::pair<int, int> Tabs::placeOf(const Page* page) const
{
    for (int tab = 0; tab < std::ssize(m_tabs); ++tab) {
        const std::vector<Entry>& entries = m_tabs[tab].entries;
        if (const auto found = std::ranges::find(entries, page, &Entry::page); found != entries.end())
            return {tab, static_cast<int>(found - entries.begin())};
    }
    return {};
}

void Tabs::showChosenPage()
{
    const Tab& current = m_tabs[m_bar->currentIndex()];
    Page* const page = current.entries[current.choice->currentIndex()].page;
    for (const Tab& tab : m_tabs) {
        int applying = 0;
        for (int index = 0; const Entry& entry : tab.entries) {
            applying += tab.choice->isTabEnabled(index++) ? 1 : 0;
            if (QWidget* tools = entry.page->tools())
                tools->setVisible(entry.page == page);
        }
        tab.choice->setVisible(&tab == &current && applying > 1);
    }
    if (page == currentPage())
        return;
    m_pages->setCurrentWidget(page);
    emit pageChanged();
}

} // namespace lockstep
