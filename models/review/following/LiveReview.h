#pragma once

#include "models/review/Review.h"
#include "models/review/following/Alarms.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace lockstep {

class Follower;

/// Keeps a review up to date with the files and folders that it was opened from.
class LiveReview : public QObject {
    Q_OBJECT

public:
    explicit LiveReview(Review& review);
    ~LiveReview() override;

    void setFollowing(bool isOn);

signals:
    /// Only for what new lines brought, never for an edit.
    void alarmed(const std::vector<lockstep::Alarm>& alarms);
    void rewritten(const lockstep::Source& log);
    /// A file or folder that gave no run when it was opened has one now.
    void awaitedArrived();
    /// While not following, once for each opening.
    void foundGrowing(const lockstep::Source& log);

private:
    using OpenedPtr = std::shared_ptr<const Opened>;
    struct Update;

    void noteOpened(const OpenedPtr& opened, const LoadResult& result);
    void forget();
    std::set<OpenedPtr> followable() const;
    void look();
    void poll();
    void take(const ReviewState& before, Update update);
    void lookForGrowth();
    void watchFiles();
    void raiseAlarms();

    Review& m_review;
    bool m_isFollowing = false;
    bool m_mayOffer = false;
    bool m_stateIsNew = false; ///< to the followers: an undo may have brought back an older reading
    bool m_isApplying = false;
    bool m_hasGrown = false; ///< since the last complete evaluation
    std::map<OpenedPtr, std::shared_ptr<Follower>> m_followers;
    std::set<OpenedPtr> m_loaded; ///< as against restored from a saved review
    std::set<OpenedPtr> m_awaited; ///< they gave no run yet
    std::set<std::string> m_met;
    Alarms m_alarms;
    QTimer m_timer;
    std::unique_ptr<QFileSystemWatcher> m_watcher;
    Worker m_worker;
};

} // namespace lockstep
