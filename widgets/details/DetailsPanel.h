#pragma once

#include "models/review/Review.h"
#include "widgets/common/Tabs.h"
#include "widgets/details/CardPage.h"
#include "widgets/details/OutlierPage.h"

namespace lockstep {

/// The evidence on the run in focus: findings, checks, outliers and raw lines.
class DetailsPanel : public Tabs {
    Q_OBJECT

public:
    DetailsPanel(Review& review, Focus& focus);

    CardPage* findings() const { return m_findings; }
    OutlierPage* outliers() const { return m_outliers; }
    /// Turns to the tab that explains a point of the plot.
    void explainPoint(bool isOutlier);
    void showLog() { setCurrentPage(m_log); }

signals:
    void plotRequested();
    void decisionRequested(lockstep::RunId id);
    void closeRequested();

private:
    /// Names the pair that the details are about, with the reviewer's decision on it.
    void showPair(const Focus& focus);

    QLabel* m_pair = withFont(new ElidedLabel, 1, QFont::DemiBold);
    /// A person's decision is only outlined, so that it is not taken for the verdict.
    QLabel* m_stamp = plainLabel({}, "stamp");
    QPushButton* m_decide = linkButton({});
    CardPage* m_findings;
    OutlierPage* m_outliers;
    Page* m_log;
};

} // namespace lockstep
