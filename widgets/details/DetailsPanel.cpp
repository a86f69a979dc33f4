#include "widgets/details/DetailsPanel.h"

#include "models/document/tables/RunColumns.h"
#include "models/text/MessageText.h"
#include "widgets/common/HeadlineView.h"
#include "widgets/details/LogPage.h"

namespace lockstep {

constexpr int LogContext = 30;

DetailsPanel::DetailsPanel(Review& review, Focus& focus)
    : Tabs(tr("Details"))
    , m_findings(new CardPage(review, focus, findingCards,
                              tr("Nothing stands out in this run. Checks lists what was judged.")))
    , m_outliers(new OutlierPage(focus))
    , m_log(new LogPage(focus, LogContext))
{
    m_pair->setObjectName("pair");
    m_stamp->setObjectName("decision");
    QAction* hiding = makeAction(this, tr("Hide the Details"), {}, "close", [this] { emit closeRequested(); });
    QHBoxLayout* head =
        hbox({{m_pair, 1}, {m_stamp, 0, Qt::AlignVCenter}, m_decide, toolButton(hiding)}, {14, 5, 6, 0}, 6);
    static_cast<QBoxLayout*>(layout())->insertWidget(0, panel(head, "sheet"));
    connect(m_decide, &QPushButton::clicked, this, [this, &focus] { emit decisionRequested(focus.run()->id); });

    auto* checks = new CardPage(review, focus, checkCards, tr("Choose a candidate in the table of runs."));
    addPage(m_findings, tr("Findings"));
    addPage(checks, tr("Checks"));
    addPage(m_outliers, tr("Outliers"));
    addPage(m_log, tr("Log"));

    for (CardPage* page : {m_findings, checks}) {
        connect(page, &CardPage::stepChosen, this, [this, &focus](const Place& place) {
            emit plotRequested();
            focus.setPlace(place);
        });
        connect(page, &CardPage::lineChosen, this, [this, &focus](const Place& place) {
            focus.setPlace(place);
            setCurrentPage(m_log);
        });
    }
    for (const QAction* action : m_outliers->walkActions()) {
        connect(action, &QAction::triggered, this, [this] {
            emit plotRequested();
            explainPoint(true);
        });
    }
    connect(&focus, &Focus::changed, this, [this, &focus] {
        showPair(focus);
        setCount(m_findings, findingCards(focus).size());
        setCount(m_outliers, focus.comparison() ? focus.comparison()->outliers.size() : 0);
    });
}

void DetailsPanel::showPair(const Focus& focus)
{
    const EvaluatedRun* run = focus.run();
    const EvaluatedRun* baseline = focus.baseline();
    const QString name = run ? printable(run->shownName()) : QString();
    m_pair->setText(baseline ? tr("%1 against %2").arg(name, printable(baseline->shownName())) : name);

    const Cell decision = run ? decisionCell(*run) : Cell{};
    const bool isGiven = !decision.text.isEmpty();
    setTonedText(m_stamp, decision.text, decision.tone);
    m_stamp->setToolTip(plainToolTip(decision.toolTip));
    m_stamp->setVisible(isGiven);
    m_decide->setText(isGiven ? tr("Comment…") : tr("Decide…"));
    m_decide->setVisible(isGiven || (run && run->submission));
}

void DetailsPanel::explainPoint(bool isOutlier)
{
    if (currentPage() != m_log)
        setCurrentPage(isOutlier ? m_outliers : m_log);
}

} // namespace lockstep
