#include "widgets/details/DetailsPanel.h"

#include "widgets/details/CardPage.h"
#include "widgets/details/LogPage.h"
#include "widgets/details/OutlierPage.h"
#include "widgets/details/PairBar.h"

namespace lockstep {

constexpr int LogContext = 30;

DetailsPanel::DetailsPanel(Review& review, Focus& focus)
    : Tabs(tr("Details"))
    , m_findings(new CardPage(review, focus, findingCards,
                              tr("Nothing stands out in this run. Checks lists what was judged.")))
    , m_outliers(new OutlierPage(focus))
    , m_log(new LogPage(focus, LogContext))
{
    auto* pair = new PairBar(focus);
    static_cast<QBoxLayout*>(layout())->insertWidget(0, pair);
    connect(pair, &PairBar::decisionRequested, this, &DetailsPanel::decisionRequested);
    connect(pair, &PairBar::closeRequested, this, &DetailsPanel::closeRequested);

    auto* checks = new CardPage(review, focus, checkCards, tr("Choose a candidate in the table of runs."));
    addPage(m_findings, tr("Findings"));
    addPage(checks, tr("Checks"));
    addPage(m_outliers, tr("Outliers"));
    addPage(m_log, tr("Log"));

    for (CardPage* page : {m_findings, checks}) {
        connect(page, &CardPage::configRequested, this, &DetailsPanel::configRequested);
        connect(page, &CardPage::stepChosen, this, [this, &focus](const Place& place) {
            emit plotRequested();
            focus.setPlace(place);
        });
        connect(page, &CardPage::lineChosen, this, [this, &focus](const Place& place) {
            focus.setPlace(place);
            setCurrentPage(m_log);
        });
    }
    connect(m_findings, &CardPage::remedyChosen, this, &DetailsPanel::remedyChosen);
    connect(m_findings, &CardPage::rereadRequested, this, &DetailsPanel::rereadRequested);
    connect(m_findings, &CardPage::shiftRequested, this, [&review](RunId id, Step shift) {
        review.edit(tr("Shift Steps"), [=](ReviewState& state) {
            if (RunEntry* entry = state.find(id))
                entry->shift = shift;
        });
    });
    for (const QAction* action : m_outliers->walkActions()) {
        connect(action, &QAction::triggered, this, [this] {
            emit plotRequested();
            explainPoint(true);
        });
    }
    connect(&focus, &Focus::changed, this, [this, &focus] {
        setCount(m_findings, findingCards(focus).size());
        setCount(m_outliers, focus.comparison() ? focus.comparison()->outliers.size() : 0);
    });
}

void DetailsPanel::showFindings()
{
    setCurrentPage(m_findings);
}

void DetailsPanel::explainPoint(bool isOutlier)
{
    if (currentPage() != m_log)
        setCurrentPage(isOutlier ? m_outliers : m_log);
}

} // namespace lockstep
