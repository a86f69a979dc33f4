#pragma once

#include "models/review/following/LiveReview.h"
#include "widgets/common/Controls.h"

namespace lockstep {

class Banner;

/// The action that turns following on, and the banners that tell what it finds.
class FollowSwitch : public QObject {
    Q_OBJECT

public:
    FollowSwitch(Review& review, Banner& banner, QWidget* window);

    QAction* action() const { return m_action; }
    /// The runs that are going on and within tolerance so far. None while logs are not followed.
    std::set<RunId> running(const Evaluation& evaluation) const;

signals:
    /// Though no log has grown: following was switched, or time has passed.
    void runningMayDiffer();
    void stepRequested(lockstep::RunId run, lockstep::Step step);

private:
    void announce(const std::vector<Alarm>& alarms);
    void offer(const Source& log);

    Banner& m_banner;
    QWidget* m_window;
    LiveReview m_live;
    QAction* m_action = checkable(makeAction(this, tr("Follow Gro&wing Logs"), Qt::Key_F5, "live"));
    QString m_offerText;
};

} // namespace lockstep
