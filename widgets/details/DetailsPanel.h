#pragma once

#include "models/review/Review.h"
#include "models/tables/Remedies.h"
#include "widgets/common/Tabs.h"

namespace lockstep {

class CardPage;
class OutlierPage;

/// The evidence on the run in focus: findings, checks, outliers and raw lines.
class DetailsPanel : public Tabs {
    Q_OBJECT

public:
    DetailsPanel(Review& review, Focus& focus);

    OutlierPage* outliers() const { return m_outliers; }
    /// Turns to the tab that explains a point of the plot.
    void explainPoint(bool isOutlier);
    void showLog() { setCurrentPage(m_log); }
    void showFindings();

signals:
    void plotRequested();
    void configRequested();
    void rereadRequested(const lockstep::Source& source);
    void remedyChosen(const lockstep::Remedy& remedy);
    void decisionRequested(lockstep::RunId id);
    void closeRequested();

private:
    CardPage* m_findings;
    OutlierPage* m_outliers;
    Page* m_log;
};

} // namespace lockstep
