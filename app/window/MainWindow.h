#pragma once

#include "app/window/ExportMenu.h"
#include "app/window/FollowSwitch.h"
#include "app/window/Opener.h"
#include "app/window/StoreBanners.h"
#include "widgets/criteria/CriteriaBar.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace lockstep {

/// Wires the pages, menus and toolbar to one review.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    void open(const QStringList& paths) { m_opener->open(paths); }
    void startFollowing() { m_follow->action()->setChecked(true); }
    Review& review() { return m_review; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QMenu* makeOpenMenu();
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addRunMenu();
    void addHelpMenu();
    void showEvaluation();
    void restorePlacement();

    Review m_review;
    Focus m_focus;
    Banner* m_banner = new Banner;
    ReviewKeeper* m_keeper = new ReviewKeeper(m_review, *m_banner, this);
    StaleBanner* m_stale = new StaleBanner(m_review, *m_keeper);
    Opener* m_opener = new Opener(m_review, *m_keeper, *m_banner, this);
    FollowSwitch* m_follow = new FollowSwitch(m_review, *m_banner, this);
    CriteriaBar* m_criteria = new CriteriaBar(m_review);
    ReviewPage* m_reviewPage = new ReviewPage(m_review, m_focus);
    QMenu* m_openMenu = makeOpenMenu();
    ExportMenu* m_exportMenu = new ExportMenu(m_review, *m_keeper, *m_reviewPage, *m_banner, this);
    QAction* m_undo = makeAction(this, tr("&Undo"), QKeySequence::Undo, "undo", [this] { m_review.undo(); });
    QAction* m_redo = makeAction(this, tr("&Redo"), tr("Ctrl+Shift+Z"), {}, [this] { m_review.redo(); });
    QList<QAction*> m_saves = m_keeper->makeSaveActions();
    QWidget* m_toolBar = nullptr;
    QStackedWidget* m_pages = new QStackedWidget;
};

} // namespace lockstep
