#include "app/window/MainWindow.h"

#include "app/window/DropTarget.h"
#include "app/window/FigureExporter.h"
#include "app/window/FollowSwitch.h"
#include "app/window/LanguageMenu.h"
#include "app/window/Opener.h"
#include "app/window/ReportExporter.h"
#include "app/window/ReviewPage.h"
#include "app/window/StartPage.h"
#include "app/window/StoreBanners.h"
#include "models/text/MessageText.h"
#include "widgets/common/Icons.h"
#include "widgets/criteria/CriteriaBar.h"
#include "widgets/details/DetailsPanel.h"
#include "widgets/details/OutlierPage.h"
#include "widgets/loading/Banner.h"
#include "widgets/loading/LoadingBar.h"
#include "widgets/runs/RunMenu.h"
#include "widgets/runs/RunTable.h"
#include "widgets/runs/VerdictBar.h"
#include "widgets/style/Theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QToolButton>

namespace lockstep {

constexpr auto GeometryKey = "window/geometry";

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent)
    , m_banner(new Banner)
    , m_keeper(new ReviewKeeper(m_review, *m_banner, this))
    , m_stale(new StaleBanner(m_review, *m_keeper))
    , m_opener(new Opener(m_review, *m_keeper, *m_banner, this))
    , m_follow(new FollowSwitch(m_review, *m_banner, this))
    , m_exporter(new FigureExporter(*m_banner, this))
    , m_reporter(new ReportExporter(m_review, *m_keeper, *m_banner, this))
    , m_toolBar(new QWidget)
    , m_criteria(new CriteriaBar(m_review))
    , m_reviewPage(new ReviewPage(m_review, m_focus))
    , m_pages(new QStackedWidget)
{
    QMenu* openMenu = makeOpenMenu();
    QMenu* exportMenu = makeExportMenu();
    addFileMenu(*openMenu, *exportMenu);
    fillToolBar(openMenu, exportMenu, addEditMenu());
    addViewMenu();
    addRunMenu();
    menuBar()->addMenu(new LanguageMenu(m_review, *m_banner, this));
    addHelpMenu();

    m_pages->addWidget(new StartPage(*m_opener));
    m_pages->addWidget(m_reviewPage);
    m_banner->setObjectName("news");
    setCentralWidget(new QWidget);
    QVBoxLayout* layout = columnLayout(centralWidget());
    layout->addWidget(m_toolBar);
    layout->addWidget(m_stale);
    layout->addWidget(new RecoveryBanner(*m_keeper));
    layout->addWidget(m_pages, 1);
    // What comes and goes by itself lies at the foot, where it moves no row from under the pointer.
    layout->addWidget(m_banner);
    layout->addWidget(new LoadingBar(m_review));
    layout->addWidget(m_keeper->bar());
    layout->addWidget(m_reporter->bar());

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

void MainWindow::open(const QStringList& paths)
{
    m_opener->open(paths);
}

void MainWindow::startFollowing()
{
    m_follow->action()->setChecked(true);
}

QMenu* MainWindow::makeOpenMenu()
{
    auto* menu = new QMenu(tr("Open"), this);
    menu->setIcon(icon("folder"));
    menu->addAction(tr("&Open Folder…"), QKeySequence::Open, this, [this] { m_opener->chooseFolder(); });
    menu->addAction(tr("Open &Files…"), tr("Ctrl+Shift+O"), this, [this] { m_opener->chooseFiles(); });
    menu->addAction(tr("Open a Saved Re&view…"), m_opener, &Opener::chooseReview);
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { m_opener->fillRecentMenu(recent); });
    menu->addAction(tr("Open the E&xample"), m_opener, &Opener::openExample);
    menu->addSeparator();
    m_opener->addPlacingMenus(menu);
    return menu;
}

QMenu* MainWindow::makeExportMenu()
{
    auto* menu = new QMenu(tr("Export"), this);
    menu->setIcon(icon("export"));
    menu->addAction(tr("Export Report (P&DF)…"), tr("Ctrl+Shift+E"), m_reporter, &ReportExporter::chooseFile);
    menu->addAction(tr("&Export Figure…"), tr("Ctrl+E"), this, [this] {
        const PageFigure figure = m_reviewPage->figure();
        m_exporter->save(figure.maker, figure.fileStem);
    });
    menu->addAction(tr("Co&py Figure"), tr("Ctrl+Shift+C"), this,
                    [this] { m_exporter->copy(m_reviewPage->figure().maker); });
    menu->addAction(tr("Copy &Table of Runs"), this, [this] {
        m_reviewPage->runTable().copyAll();
        m_banner->showNews(tr("The table is on the clipboard."));
    });
    m_needingRuns += menu->actions();
    return menu;
}

void MainWindow::addFileMenu(const QMenu& openMenu, const QMenu& exportMenu)
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addActions(openMenu.actions());
    menu->addAction(tr("S&kipped Files…"), m_opener, &Opener::showSkipped);
    menu->addAction(m_follow->action());
    menu->addSeparator();
    const QList<QAction*> saves = m_keeper->makeSaveActions();
    m_needingRuns += saves;
    menu->addActions(saves);
    menu->addMenu(tr("Moved Lo&gs"))->addActions(m_stale->relinkActions());
    menu->addSeparator();
    menu->addActions(exportMenu.actions());
    menu->addSeparator();
    menu->addAction(tr("&Close All Runs"), tr("Ctrl+W"), m_keeper, &ReviewKeeper::close);
    menu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
}

QList<QAction*> MainWindow::addEditMenu()
{
    QAction* undo = makeAction(this, tr("&Undo"), QKeySequence::Undo, "undo", [this] { m_review.undo(); });
    QAction* redo = makeAction(this, tr("&Redo"), tr("Ctrl+Shift+Z"), "redo", [this] { m_review.redo(); });
    const auto update = [this, undo, redo] {
        undo->setEnabled(!m_review.undoLabel().isEmpty());
        redo->setEnabled(!m_review.redoLabel().isEmpty());
        undo->setText(tr("&Undo %1").arg(withoutMnemonics(m_review.undoLabel())).trimmed());
        redo->setText(tr("&Redo %1").arg(withoutMnemonics(m_review.redoLabel())).trimmed());
    };
    connect(&m_review, &Review::stateChanged, this, update);
    update();

    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(tr("&Paste a Log"), QKeySequence::Paste, m_opener, &Opener::paste);
    menu->addSeparator();
    menu->addActions(m_criteria->actions());
    return {undo, redo};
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
        action->setCheckable(true);
        action->setChecked(theme == chosenTheme());
        group->addAction(action);
    }
}

void MainWindow::addRunMenu()
{
    auto* menu = new RunMenu(m_review, m_reviewPage->runTable(), this);
    connect(menu, &RunMenu::rereadRequested, m_opener, &Opener::reread);
    connect(menu, &RunMenu::refused, m_banner, &Banner::showRefusal);
    connect(&m_reviewPage->verdictBar(), &VerdictBar::decisionRequested, menu, &RunMenu::askForDecision);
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

void MainWindow::fillToolBar(QMenu* openMenu, QMenu* exportMenu, const QList<QAction*>& history)
{
    setRole(m_toolBar, "bar");
    QHBoxLayout* layout = rowLayout(m_toolBar, {10, 3, 10, 7}, 4);
    layout->addWidget(menuButton(openMenu, Qt::ToolButtonTextBesideIcon));
    layout->addWidget(menuButton(exportMenu, Qt::ToolButtonTextBesideIcon));
    layout->addWidget(divider());
    layout->addWidget(m_criteria);
    layout->addStretch();
    layout->addWidget(m_opener->makeSkippedLink());
    layout->addWidget(toolButton(m_follow->action()));
    for (QAction* action : history)
        layout->addWidget(toolButton(action));
}

void MainWindow::showEvaluation()
{
    m_focus.setEvaluation(m_review.evaluation());
    const bool hasRuns = !m_review.evaluation()->entries.empty();
    m_criteria->setVisible(!m_review.evaluation()->runs.empty());
    // The rows of a load that is under way are not to be saved or exported.
    const bool isPartial = m_review.isLoading() && m_review.evaluation()->entries.size() > m_review.state().runs.size();
    for (QAction* action : std::as_const(m_needingRuns))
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
