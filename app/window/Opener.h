#pragma once

#include "app/window/ReviewKeeper.h"

class QMimeData;

namespace lockstep {

/// The files and folders among what is dropped or pasted.
QStringList localPaths(const QMimeData& data);

/// Every way of getting logs into the review, and the news of how it went.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Review& review, ReviewKeeper& keeper, Banner& banner, QWidget* window);

    /// A saved review among the paths replaces what is open, and the others are added to it.
    void open(const QStringList& paths, const Placement& placement = {});
    void chooseFolder(const Placement& placement = {});
    void chooseFiles(const Placement& placement = {});
    void chooseReview();
    /// The clipboard's files, or its text as a log.
    void paste();
    /// Adds a submenu for baselines and one for submissions.
    void addPlacingMenus(QMenu* menu);
    void openExample() { open({":/example/logs"}); }
    void showSkipped();
    /// Says how many files were skipped, if any were, and leads to their list.
    QPushButton* makeSkippedLink();
    /// Lets the user say how the file is to be read, and reads all files like it again that way.
    void reread(const Source& source);

    /// Newest first.
    static QStringList recentPaths();
    void fillRecentMenu(QMenu* menu);

signals:
    void recentPathsChanged();
    /// The review's evaluation has it by now.
    void submissionArrived(std::uint32_t id);

private:
    void openReview(const QString& review, const QStringList& others);
    void keepGuessedBaselines();
    void reportSubmission();
    void remember(const QStringList& paths);
    void forgetTroubles();
    void report(const LoadResult& result);

    Review& m_review;
    ReviewKeeper& m_keeper;
    Banner& m_banner;
    QWidget* m_window;
    std::optional<std::uint32_t> m_idBeforeSubmission; ///< while one is being read
    QStringList m_troubles; ///< of all the loads since the review was last idle
};

} // namespace lockstep
