#pragma once

#include "models/review/Review.h"
#include "models/tables/Focus.h"

#include <QMainWindow>

class QStackedWidget;

namespace lockstep {

class Banner;
class CriteriaBar;
class FigureExporter;
class FollowSwitch;
class Opener;
class ReportExporter;
class ReviewKeeper;
class ReviewPage;
class StaleBanner;

/// Wires the pages, menus and toolbar to one review.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    void open(const QStringList& paths);
    void startFollowing();
    Review& review() { return m_review; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QMenu* makeOpenMenu();
    QMenu* makeExportMenu();
    void addFileMenu(const QMenu& openMenu, const QMenu& exportMenu);
    QList<QAction*> addEditMenu();
    void addViewMenu();
    void addRunMenu();
    void addHelpMenu();
    void fillToolBar(QMenu* openMenu, QMenu* exportMenu, const QList<QAction*>& history);
    void showEvaluation();
    void restorePlacement();

    Review m_review;
    Focus m_focus;
    Banner* m_banner;
    ReviewKeeper* m_keeper;
    StaleBanner* m_stale;
    Opener* m_opener;
    FollowSwitch* m_follow;
    FigureExporter* m_exporter;
    ReportExporter* m_reporter;
    QWidget* m_toolBar;
    CriteriaBar* m_criteria;
    ReviewPage* m_reviewPage;
    QStackedWidget* m_pages;
    QList<QAction*> m_needingRuns;
};

} // namespace lockstep
