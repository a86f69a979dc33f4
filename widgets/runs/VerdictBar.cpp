#include "widgets/runs/VerdictBar.h"

#include "models/document/tables/DoubtMarks.h"
#include "models/document/tables/RunColumns.h"

#include "models/text/ComparisonText.h"
#include "models/text/NumberText.h"

namespace lockstep {
namespace {

QWidget* underCaption(const QString& caption, QLabel* value)
{
    value->setObjectName(caption);
    return panel(
        vbox({withFont(plainLabel(caption, "dim"), 0.88), withFont(value, 1.1, QFont::DemiBold)}, {14, 0, 0, 0}, 1));
}

/// Its caption is hidden too while there is no value.
void showFact(QLabel* value, const Cell& cell)
{
    setTonedText(value, cell.fullText(), cell.tone);
    value->parentWidget()->setToolTip(plainToolTip(cell.toolTip));
    value->parentWidget()->setHidden(cell.text.isEmpty());
}

Cell overallSpeedupCell(const Comparison& result)
{
    if (!result.speedup.overall || result.costSettings.empty())
        return ratioCell(result.speedup.overall);
    return {.text = ratioText(*result.speedup.overall) + " " + CostMark,
            .toolTip = VerdictBar::tr("Not like for like: %1").arg(settingLabels(result.costSettings)),
            .number = result.speedup.overall,
            .tone = Tone::Caution};
}

} // namespace

VerdictBar::VerdictBar(const Focus& focus)
    : HeadlineView(tr("Verdict"))
    , m_focus(focus)
{
    m_badge->setObjectName("verdict");
    m_stamp->setObjectName("decision");
    m_title->setObjectName("title");
    m_reason->setObjectName("reason");
    m_row->setContentsMargins({});
    m_row->insertWidget(1, m_stamp, 0, Qt::AlignVCenter);
    m_row->addWidget(m_decide, 0, Qt::AlignVCenter);
    m_row->addWidget(underCaption(tr("Comparable"), m_comparable), 0, Qt::AlignVCenter);
    m_row->addWidget(underCaption(tr("Speedup"), m_speedup), 0, Qt::AlignVCenter);
    connect(&focus, &Focus::changed, this, &VerdictBar::refresh);
    connect(m_decide, &QPushButton::clicked, this, [this] { emit decisionRequested(m_focus.run()->id); });
}

void VerdictBar::showDecision()
{
    const EvaluatedRun* run = m_focus.run();
    const Cell decision = run ? decisionCell(*run) : Cell{};
    const bool isGiven = !decision.text.isEmpty();
    setTonedText(m_stamp, decision.text, decision.tone);
    m_stamp->setToolTip(plainToolTip(decision.toolTip));
    m_stamp->setVisible(isGiven);
    m_decide->setText(isGiven ? tr("Comment…") : tr("Decide…"));
    m_decide->setVisible(isGiven || (run && run->submission));
}

void VerdictBar::refresh()
{
    present(headline(m_focus));
    showDecision();
    const Comparison* result = m_focus.comparison();
    showFact(m_comparable, result ? comparableCell(*result) : Cell());
    Cell speedup = result ? overallSpeedupCell(*result) : Cell();
    if (result)
        markDoubt(speedup, "speedup", *m_focus.run(), *m_focus.evaluation());
    showFact(m_speedup, speedup);
}

} // namespace lockstep
