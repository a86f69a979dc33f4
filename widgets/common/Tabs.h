#pragma once

#include "widgets/common/Page.h"

#include <QStackedWidget>
#include <QTabBar>

namespace lockstep {

/// Pages under a row of tabs, which they share with the current page's tools.
class Tabs : public QWidget {
    Q_OBJECT

public:
    explicit Tabs(const QString& name);

    void addPage(Page* page, const QString& title);
    /// A count of 0 is not shown.
    void setCount(Page* page, std::size_t count);
    /// Hides the tabs of the pages that don't apply to it.
    void showPagesFor(const Evaluation& evaluation);
    void setCurrentPage(Page* page);
    Page* currentPage() const;

signals:
    void pageChanged();

private:
    void setPageVisible(Page* page, bool visible);
    void showPage(int index);

    QTabBar* m_bar = new QTabBar;
    QHBoxLayout* m_header = hbox({{m_bar, 0, Qt::AlignBottom}, Stretch()}, {6, 0, 8, 0});
    QStackedWidget* m_pages = new QStackedWidget;
};

} // namespace lockstep
