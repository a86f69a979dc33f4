#pragma once

#include "models/review/Review.h"

#include <QWidget>

class QMenu;
class QPushButton;

namespace lockstep {

class Banner;

/// Every way of getting logs into the review, and the news of how it went.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Review& review, Banner& banner, QWidget* window);

    void open(const QStringList& paths);
    void chooseFolder();
    void chooseFiles();
    void openExample();
    void showSkipped();
    /// Says how many files were skipped, if any were, and leads to their list.
    QPushButton* makeSkippedLink();
    /// Lets the user say how the file is to be read, and reads it again that way.
    void reread(const Source& source);

    /// Newest first.
    static QStringList recentPaths();
    void fillRecentMenu(QMenu* menu);

signals:
    void recentPathsChanged();

private:
    void remember(const QStringList& paths);
    void forgetTroubles();
    void dropMisread(const LoadResult& result);
    void report(const LoadResult& result);

    Review& m_review;
    Banner& m_banner;
    QWidget* m_window;
    std::vector<RunPtr> m_misread; ///< runs whose logs are being read again
    QStringList m_troubles; ///< of all the loads since the review was last idle
};

} // namespace lockstep
