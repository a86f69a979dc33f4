#pragma once

#include "widgets/common/Tabs.h"
#include "widgets/runs/RunPanel.h"

namespace lockstep {

/// Places the runs and the details around the pages, and remembers how the user likes them.
class Panes : public QObject {
    Q_OBJECT

public:
    /// What belongs beside the page in sight.
    enum class Company {
        Nothing,
        DetailsOnRequest, ///< the page lists the runs itself, and needs the width
        RunsAndDetails,
    };

    Panes(Tabs& views, RunPanel& runs, QWidget& details);

    void setCompany(Company company);
    void showDetails(bool isWanted);
    /// The switches for the details.
    QList<QAction*> actions() const { return {m_showing, m_beside}; }
    void save() const;

signals:
    void detailsToggled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    void fitSizes();

    RunPanel& m_runs;
    QWidget& m_details;
    QSplitter* m_sidebar; ///< the runs over the details
    QSplitter* m_columns;
    QAction* m_showing;
    QAction* m_beside;
    Company m_company = Company::RunsAndDetails;
    bool m_wantsDetails;
    bool m_hasRequestedDetails = false;
    // What the user has dragged them to; 0 until they do.
    int m_sidebarWidth;
    int m_detailsWidth;
    int m_tableHeight;
};

} // namespace lockstep
