#pragma once

#include "models/document/Headline.h"
#include "widgets/common/Page.h"

#include <QStackedWidget>

namespace lockstep {

/// Pages under a row of tabs, which they share with the current page's tools. Where a tab has several pages that apply,
/// a small switch chooses among them.
class Tabs : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        Page* page = nullptr;
        QString title;
        std::optional<View> view; ///< by which a headline points to it
    };

    explicit Tabs(const QString& name);

    void addTab(const QString& title, const std::vector<Entry>& entries);
    /// A tab of one page.
    void addPage(Page* page, const QString& title) { addTab(title, {{page, title}}); }
    /// Puts a widget to the left of the pages, under the tabs, and returns the splitter that holds both.
    QSplitter* addSidebar(QWidget* sidebar);
    /// After the title of the page's tab. A count of 0 is not shown.
    void setCount(Page* page, std::size_t count);
    /// Hides the pages that don't apply to it, and the tabs that are left with none.
    void showPagesFor(const Evaluation& evaluation);
    /// The page of that view if it applies, and else the nearest that does.
    Page* pageOf(View view) const;
    void setCurrentPage(Page* page);
    Page* currentPage() const;

signals:
    void pageChanged();

protected:
    bool event(QEvent* event) override;

private:
    struct Tab {
        QString title;
        QTabBar* choice = nullptr;
        std::vector<Entry> entries;
    };

    /// The index of its tab, and its index there.
    std::pair<int, int> placeOf(const Page* page) const;
    void showChosenPage();

    std::vector<Tab> m_tabs;
    QTabBar* m_bar;
    QHBoxLayout* m_titles = hbox({{m_bar, 0, Qt::AlignBottom}, Spacing{14}, Stretch()});
    QHBoxLayout* m_tools = hbox({Stretch()});
    QHBoxLayout* m_header = hbox({m_titles, m_tools}, {6, 0, 8, 0});
    QStackedWidget* m_pages = new QStackedWidget;
};

} // namespace lockstep
