#include "app/window/MainWindow.h"

#include "app/window/DropTarget.h"
#include "app/window/LanguageMenu.h"
#include "app/window/MenuKeys.h"
#include "app/window/StartPage.h"
#include "models/tables/Criteria.h"
#include "models/text/MessageText.h"
#include "widgets/common/Icons.h"
#include "widgets/runs/RunMenu.h"
#include "widgets/style/Theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>

namespace lockstep {

constexpr auto GeometryKey = "window/geometry";

MainWindow::MainWindow()
{
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addRunMenu();
    menuBar()->addMenu(new LanguageMenu(m_review, *m_banner, this));
    addHelpMenu();

    m_pages->addWidget(startPage(*m_opener));
    m_pages->addWidget(m_reviewPage);
    m_banner->setObjectName("news");
    m_toolBar = panel(hbox({menuButton(m_openMenu),
                            menuButton(m_exportMenu),
                            divider(),
                            {m_criteria, 1},
                            Stretch(),
                            m_opener->makeSkippedLink(),
                            toolButton(m_follow->action()),
                            toolButton(m_undo)},
                           {10, 3, 10, 7}, 4),
                      "bar");
    setCentralWidget(panel(withBanners(vbox({m_toolBar, {m_pages, 1}}),
                                       {m_stale, new RecoveryBanner(*m_keeper), m_banner, TaskBar::ofLoading(m_review),
                                        m_keeper->bar(), m_exportMenu->reportBar()})));
    reserveMenuKeys(*this);

    connect(new DropTarget(m_review, this), &DropTarget::dropped, m_opener, &Opener::open);
    connect(m_opener, &Opener::submissionArrived, m_reviewPage, &ReviewPage::showSubmission);
    connect(m_follow, &FollowSwitch::stepRequested, this, [this](RunId run, Step step) {
        m_focus.setRun(run);
        m_focus.setPlace({.step = step});
    });
    connect(&WorkerFailures::all(), &WorkerFailures::failed, m_banner, [this](const Message& problem) {
        m_banner->showTrouble(QString(sentence(problem) + u' ' + advice(problem)).trimmed());
    });
    connect(m_criteria, &CriteriaBar::refused, m_banner, &Banner::showRefusal);
    connect(m_reviewPage->details().outliers(), &OutlierPage::done, m_banner, &Banner::showNews);
    connect(m_reviewPage->details().outliers(), &OutlierPage::failed, m_banner, &Banner::showTrouble);
    connect(m_reviewPage->details().findings(), &CardPage::remedyChosen, this, [this](const Remedy& remedy) {
        if (remedy.kind == Remedy::Kind::AddRepeat)
            m_opener->chooseFiles({.role = Role::Repeat});
        else if (remedy.kind == Remedy::Kind::ChooseMetric)
            m_criteria->offerMetrics();
    });
    connect(m_follow, &FollowSwitch::runningMayDiffer, this, [this] {
        if (m_follow->running(*m_focus.evaluation()) != m_focus.running())
            showEvaluation();
    });
    connect(&m_review, &Review::evaluated, this, &MainWindow::showEvaluation);
    showEvaluation();

    restorePlacement();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the review and the focus, so they go first.
    hide();
    m_review.disconnect();
    m_focus.disconnect();
    delete m_follow;
    delete takeCentralWidget();
}

void MainWindow::restorePlacement()
{
    if (restoreGeometry(QSettings().value(GeometryKey).toByteArray()))
        return;
    const QSize usual(1440, 900);
    const QSize room = screen()->availableSize();
    resize(usual.boundedTo(room));
    if (room.width() <= usual.width() || room.height() <= usual.height())
        setWindowState(Qt::WindowMaximized);
}

QMenu* MainWindow::makeOpenMenu()
{
    auto* menu = new QMenu(tr("Open"), this);
    menu->setIcon(icon("folder"));
    menu->addAction(tr("&Open Folder…"), QKeySequence::Open, this, [this] { m_opener->chooseFolder(); });
    menu->addAction(tr("Open &Files…"), tr("Ctrl+Shift+O"), this, [this] { m_opener->chooseFiles(); });
    menu->addAction(tr("Open a Saved Re&view…"), m_opener, &Opener::chooseReview);
    fillOnShow(menu->addMenu(tr("Open &Recent")), [this](QMenu* recent) { m_opener->fillRecentMenu(recent); });
    menu->addAction(tr("Open the E&xample"), m_opener, &Opener::openExample);
    menu->addSeparator();
    m_opener->addPlacingMenus(menu);
    return menu;
}

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addActions(m_openMenu->actions());
    menu->addAction(tr("S&kipped Files…"), m_opener, &Opener::showSkipped);
    menu->addAction(m_follow->action());
    menu->addSeparator();
    menu->addActions(m_saves);
    menu->addMenu(tr("Moved Lo&gs"))->addActions(m_stale->relinkActions());
    menu->addSeparator();
    menu->addActions(m_exportMenu->actions());
    menu->addSeparator();
    menu->addAction(tr("&Close All Runs"), tr("Ctrl+W"), m_keeper, &ReviewKeeper::close);
    menu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::addEditMenu()
{
    const auto update = [this] {
        m_undo->setEnabled(!m_review.undoLabel().isEmpty());
        m_redo->setEnabled(!m_review.redoLabel().isEmpty());
        m_undo->setText(tr("&Undo %1").arg(withoutMnemonics(m_review.undoLabel())).trimmed());
        m_redo->setText(tr("&Redo %1").arg(withoutMnemonics(m_review.redoLabel())).trimmed());
    };
    connect(&m_review, &Review::stateChanged, this, update);
    update();

    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    menu->addActions({m_undo, m_redo});
    menu->addSeparator();
    menu->addAction(tr("&Paste a Log"), QKeySequence::Paste, m_opener, &Opener::paste);
    menu->addSeparator();
    menu->addActions(m_criteria->actions());
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    m_reviewPage->fillViewMenu(menu);
    QMenu* themes = menu->addMenu(tr("T&heme"));
    auto* group = new QActionGroup(themes);
    for (const auto& [theme, name] :
         {std::pair(Theme::System, tr("As the &System")), {Theme::Light, tr("&Light")}, {Theme::Dark, tr("&Dark")}}) {
        QAction* action = themes->addAction(name, this, [chosen = theme] { chooseTheme(chosen); });
        group->addAction(checkable(action, theme == chosenTheme()));
    }
}

void MainWindow::addRunMenu()
{
    auto* menu = new RunMenu(m_review, m_reviewPage->runTable(), this);
    connect(menu, &RunMenu::rereadRequested, m_opener, &Opener::reread);
    connect(m_reviewPage->details().findings(), &CardPage::rereadRequested, m_opener, &Opener::reread);
    connect(menu, &RunMenu::refused, m_banner, &Banner::showRefusal);
    connect(&m_reviewPage->details(), &DetailsPanel::decisionRequested, menu, &RunMenu::askForDecision);
    menuBar()->addMenu(menu);
}

void MainWindow::addHelpMenu()
{
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Lockstep"), this, [this] {
        QMessageBox::about(this, tr("About Lockstep"),
                           tr("Lockstep %1 compares training runs.\nIt is free software, under the GNU GPL, version 3 "
                              "or later.")
                               .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::showEvaluation()
{
    m_focus.setEvaluation(m_review.evaluation(), m_follow->running(*m_review.evaluation()));
    const bool hasRuns = !m_review.evaluation()->entries.empty();
    m_criteria->setVisible(usesCriteria(*m_review.evaluation()));
    // The rows of a load that is under way are not to be saved or exported.
    const bool isPartial = m_review.isLoading() && m_review.evaluation()->entries.size() > m_review.state().runs.size();
    for (QAction* action : m_saves + m_exportMenu->actions())
        action->setEnabled(hasRuns && !isPartial);
    const bool isFirstSight = hasRuns && m_pages->currentWidget() != m_reviewPage;
    m_toolBar->setVisible(hasRuns);
    m_pages->setCurrentIndex(hasRuns ? 1 : 0);
    if (isFirstSight)
        m_reviewPage->focusMainPart();
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ThemeChange)
        QMetaObject::invokeMethod(this, applyTheme, Qt::QueuedConnection);
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_keeper->mayCloseWindow());
    QSettings().setValue(GeometryKey, saveGeometry());
    m_reviewPage->saveLayout();
}

} // namespace lockstep
