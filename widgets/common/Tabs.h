#pragma once

#include "widgets/common/Page.h"

class QStackedWidget;
class QTabBar;

namespace lockstep {

/// Pages under a row of tabs, which they share with the current page's tools.
class Tabs : public QWidget {
    Q_OBJECT

public:
    explicit Tabs(const QString& name, QWidget* parent = nullptr);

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

    QTabBar* m_bar;
    QHBoxLayout* m_header;
    QStackedWidget* m_pages;
};

} // namespace lockstep
