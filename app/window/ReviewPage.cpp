#include "app/window/ReviewPage.h"

#include "app/window/ConfigPage.h"
#include "app/window/MatrixPage.h"
#include "app/window/MetricsPage.h"
#include "app/window/OutputsPage.h"
#include "app/window/PerformancePage.h"
#include "app/window/PrecisionPage.h"
#include "app/window/ServingPage.h"
#include "app/window/SummaryPage.h"
#include "app/window/TensorsPage.h"
#include "app/window/TimePage.h"
#include "models/document/tables/RunColumns.h"

#include <QKeyEvent>

namespace lockstep {

ReviewPage::ReviewPage(Review& review, Focus& focus)
    : m_review(review)
    , m_focus(focus)
    , m_precision(new PrecisionPage(review, focus))
{
    addPages();
    m_panes = new Panes(*m_views, *m_runs, *m_details);
    // The link has a place of its own, so that the words don't wrap anew as it comes and goes.
    QWidget* corner = panel(hbox({Stretch(), m_link}));
    corner->setFixedWidth(fontMetrics().height() * 9);
    m_verdict->layout()->addWidget(corner);
    setLayout(vbox({m_verdict, {m_views, 1}}));

    connect(&focus, &Focus::changed, this, &ReviewPage::showEvaluation);
    connect(m_views, &Tabs::pageChanged, this, [this] {
        m_followsAnswer = false;
        showCompany();
    });
    connect(m_panes, &Panes::detailsToggled, this, &ReviewPage::showLink);
    connect(m_details, &DetailsPanel::closeRequested, this, [this] { m_panes->showDetails(false); });
    connect(m_link, &QPushButton::clicked, this, [this] {
        if (!showsAnswer())
            return showAnswer();
        m_panes->showDetails(true);
        m_details->setCurrentPage(m_details->findings());
    });
}

void ReviewPage::addPages()
{
    auto* summary = new SummaryPage(m_review, m_focus);
    auto* matrix = new MatrixPage(m_review, m_focus);
    auto* metrics = new MetricsPage(m_review, m_focus);
    auto* speed = new PerformancePage(m_focus);
    auto* config = new ConfigPage(m_review, m_focus);
    m_summary = summary;
    // It has the window's whole width, so its own must not be added to the sidebar's.
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_views->addTab(tr("Overview"), {
                                        {summary, tr("Summary"), View::Table},
                                        {matrix, tr("Groups"), View::Groups},
                                        {m_checklist, tr("Checklist"), View::Checklist},
                                    });
    m_views->addTab(tr("Precision"), {
                                         {m_precision, tr("Curves"), View::Curves},
                                         {metrics, tr("All metrics"), View::AllMetrics},
                                         {new TensorsPage(m_focus), tr("Tensors"), View::Tensors},
                                     });
    m_views->addTab(tr("Performance"), {
                                           {speed, tr("Speed"), View::Speed},
                                           {new TimePage(m_focus), tr("Time"), View::Time},
                                           {new ServingPage(m_review, m_focus), tr("Serving"), View::Serving},
                                       });
    m_views->addTab(tr("Outputs"), {{new OutputsPage(m_review, m_focus), tr("Outputs"), View::Outputs}});
    m_views->addTab(tr("Config"), {{config, tr("Config"), View::Config}});

    const auto showPlot = [this] { m_views->setCurrentPage(m_precision); };
    connect(matrix, &MatrixPage::pairOpened, this, showPlot);
    connect(metrics, &MetricsPage::metricOpened, this, showPlot);
    connect(m_details, &DetailsPanel::plotRequested, this, showPlot);
    connect(m_checklist, &ChecklistPage::plotRequested, this, showPlot);
    connect(m_details->findings(), &CardPage::configRequested, this, [this, config] {
        config->setPairOnly(true);
        m_views->setCurrentPage(config);
    });
    connect(m_details->findings(), &CardPage::remedyChosen, config, [config](const Remedy& remedy) {
        if (remedy.kind == Remedy::Kind::StateSetting)
            config->askForSetting(QString::fromStdString(remedy.name) + u'=');
    });
    connect(m_precision, &PrecisionPage::pointChosen, m_details, &DetailsPanel::explainPoint);
    connect(speed, &PerformancePage::lineChosen, this, &ReviewPage::showLine);
    connect(summary, &SummaryPage::lineChosen, this, &ReviewPage::showLine);
    connect(&runTable(), &RunTable::clicked, this, [this](const QModelIndex& index) {
        const QVariant column = index.model()->headerData(index.column(), Qt::Horizontal, ColumnIdRole);
        if (const EvaluatedRun* run = m_focus.evaluation()->find(RunTableModel::runIdAt(index)))
            showLine({.position = positionBehind(*run->run, column.toString()), .run = run->id});
    });
    connect(&runTable(), &RunTable::submissionClicked, this, &ReviewPage::showChecklist);
}

void ReviewPage::showEvaluation()
{
    m_verdict->present(m_focus.headline());
    const EvaluationPtr now = m_focus.evaluation();
    const EvaluationPtr before = std::exchange(m_shown, now);
    if (now == before) {
        m_views->showPagesFor(*now);
        return showLink();
    }
    // One run alone has no answer yet.
    const bool isNews = !before->comparesAnything() || (before->runs.empty() && !now->runs.empty());
    const bool follows = m_followsAnswer || before->entries.empty() || (isNews && now->comparesAnything());
    m_views->showPagesFor(*now);
    const bool hadFocus = runTable().hasFocus();
    if (follows && !now->entries.empty())
        showAnswer();
    m_followsAnswer = follows && (m_review.isLoading() || now->awaitsDiagnosis);
    showCompany();
    if (hadFocus && !runTable().isVisible())
        focusMainPart();
}

void ReviewPage::showCompany()
{
    using enum Panes::Company;
    const Panes::Company usual = m_views->currentPage() == m_summary ? DetailsOnRequest : RunsAndDetails;
    m_panes->setCompany(isAboutTraining() ? usual : Nothing);
    showLink();
}

bool ReviewPage::showsAnswer() const
{
    return m_views->currentPage() == m_views->pageOf(m_focus.headline().view);
}

void ReviewPage::showAnswer()
{
    const Headline answer = m_focus.headline();
    m_views->setCurrentPage(m_views->pageOf(answer.view));
    if (answer.run)
        m_focus.setRun(*answer.run);
}

void ReviewPage::showLink()
{
    if (!showsAnswer())
        m_link->setText(tr("Go to %1").arg(m_views->pageOf(m_focus.headline().view)->accessibleName()));
    else
        m_link->setText(isAboutTraining() && m_details->isHidden() ? tr("Show the findings") : QString());
    m_link->setHidden(m_link->text().isEmpty());
}

// Not a focus proxy, which would make Tab skip what lies before the table.
void ReviewPage::focusMainPart()
{
    (runTable().isVisible() ? static_cast<QWidget*>(&runTable()) : m_views->currentPage())->setFocus();
}

bool ReviewPage::isAboutTraining() const
{
    return showsTraining(*m_focus.evaluation()) && m_views->currentPage()->isAboutTraining();
}

void ReviewPage::showLine(const Place& place)
{
    if (place.isEmpty())
        return;
    m_focus.setPlace(place);
    m_panes->showDetails(true);
    m_details->showLog();
}

PageFigure ReviewPage::figure() const
{
    if (const auto own = m_views->currentPage()->figure())
        return *own;
    return isAboutTraining() ? m_precision->figure().value_or(PageFigure()) : PageFigure();
}

void ReviewPage::showSubmission(std::uint32_t id)
{
    m_followsAnswer = false;
    m_focus.setSubmission(id);
    showChecklist(id);
}

void ReviewPage::showChecklist(std::uint32_t id)
{
    m_checklist->setSubmission(id);
    m_views->setCurrentPage(m_checklist);
}

void ReviewPage::keyPressEvent(QKeyEvent* event)
{
    for (QAction* action : runTable().actions()) {
        if (runTable().isVisible() && action->isEnabled() && action->shortcut() == event->keyCombination())
            return action->trigger();
    }
    QWidget::keyPressEvent(event);
}

void ReviewPage::fillViewMenu(QMenu* menu)
{
    m_precision->addActionsTo(menu);
    menu->addSeparator();
    menu->addActions(m_details->outliers()->walkActions());
    menu->addSeparator();
    menu->addAction(makeAction(this, tr("Filter R&uns"), QKeySequence::Find, {}, [this] {
        if (!m_runs->isVisible() && showsTraining(*m_focus.evaluation()))
            m_views->setCurrentPage(m_precision);
        m_runs->focusFilter();
    }));
    menu->addMenu(m_runs->columnMenu());
    menu->addActions(m_panes->actions());
}

} // namespace lockstep
