#include "widgets/details/PairBar.h"

#include "models/document/tables/RunColumns.h"
#include "models/text/MessageText.h"
#include "widgets/common/HeadlineView.h"

namespace lockstep {

PairBar::PairBar(const Focus& focus)
    : m_focus(focus)
{
    setRole(this, "sheet");
    m_pair->setObjectName("pair");
    m_stamp->setObjectName("decision");
    QAction* hiding = makeAction(this, tr("Hide the Details"), {}, "close", [this] { emit closeRequested(); });
    setLayout(hbox({{m_pair, 1}, {m_stamp, 0, Qt::AlignVCenter}, m_decide, toolButton(hiding)}, {14, 5, 6, 0}, 6));
    connect(&focus, &Focus::changed, this, &PairBar::refresh);
    connect(m_decide, &QPushButton::clicked, this, [this] { emit decisionRequested(m_focus.run()->id); });
}

void PairBar::refresh()
{
    const EvaluatedRun* run = m_focus.run();
    const EvaluatedRun* baseline = m_focus.baseline();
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

} // namespace lockstep
