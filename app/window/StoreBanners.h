#pragma once

#include "app/window/ReviewKeeper.h"
#include "widgets/loading/Banner.h"

// Banners of their own, which passing news can't replace.
namespace lockstep {

/// Tells of logs that are missing or have changed, and offers to relink them.
class StaleBanner : public Banner {
    Q_OBJECT

public:
    StaleBanner(const Review& review, ReviewKeeper& keeper);

    /// The same offers for a menu, enabled while there is something to relink.
    const QList<QAction*>& relinkActions() const { return m_relinks; }

private:
    void refresh();

    const Review& m_review;
    ReviewKeeper& m_keeper;
    QList<QAction*> m_relinks;
    std::vector<RunId> m_told;
};

/// Offers the work that was unsaved when a program ended without closing its review, newest first.
class RecoveryBanner : public Banner {
    Q_OBJECT

public:
    explicit RecoveryBanner(ReviewKeeper& keeper);

private:
    void refresh();

    ReviewKeeper& m_keeper;
};

} // namespace lockstep
