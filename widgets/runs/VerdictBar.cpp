#include "widgets/runs/VerdictBar.h"

#include "models/document/tables/RunColumns.h"
#include "models/tables/Headlines.h"

#include "models/text/ComparisonText.h"
#include "models/text/NumberText.h"
#include "widgets/common/Badge.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Icons.h"

#include <QApplication>
#include <QPainter>
#include <QPushButton>

namespace lockstep {

/// A person's decision. It is only outlined, so that it is not taken for the verdict.
class VerdictBar::Stamp : public TonedLabel {
public:
    Stamp()
    {
        setFontScale(this, 1.15, QFont::Medium);
        setContentsMargins(12, 8, 12, 8);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colour(), 1.5));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.75, 0.75, -0.75, -0.75), 8, 8);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

/// A value under its caption. It is hidden while there is no value.
class VerdictBar::Fact : public QWidget {
public:
    explicit Fact(const QString& caption)
        : m_value(new TonedLabel)
    {
        QLabel* label = plainLabel(caption, "dim");
        setFontScale(label, 0.88);
        setFontScale(m_value, 1.1, QFont::DemiBold);
        m_value->setObjectName(caption);
        QVBoxLayout* layout = columnLayout(this, {14, 0, 0, 0}, 1);
        layout->addWidget(label);
        layout->addWidget(m_value);
    }

    void present(const QString& value, Tone tone = Tone::Normal, const QString& toolTip = {})
    {
        m_value->present(value, tone);
        setToolTip(plainToolTip(toolTip));
        setVisible(!value.isEmpty());
    }

private:
    TonedLabel* m_value;
};

VerdictBar::VerdictBar(const Focus& focus, QWidget* parent)
    : QWidget(parent)
    , m_focus(focus)
    , m_badge(new Badge)
    , m_stamp(new Stamp)
    , m_decide(linkButton({}))
    , m_title(new ElidedLabel)
    , m_reason(new ElidedLabel)
    , m_comparable(new Fact(tr("Comparable")))
    , m_speedup(new Fact(tr("Speedup")))
{
    setAccessibleName(tr("Verdict"));
    m_badge->setObjectName("verdict");
    m_stamp->setObjectName("decision");
    m_title->setObjectName("title");
    m_reason->setObjectName("reason");
    setFontScale(m_title, 1.2, QFont::DemiBold);
    QVBoxLayout* words = columnLayout(nullptr, {}, 1);
    words->addWidget(m_title);
    words->addWidget(m_reason);

    QHBoxLayout* layout = rowLayout(this, {}, 14);
    layout->addWidget(m_badge, 0, Qt::AlignVCenter);
    layout->addWidget(m_stamp, 0, Qt::AlignVCenter);
    layout->addLayout(words, 1);
    layout->addWidget(m_decide, 0, Qt::AlignVCenter);
    for (Fact* fact : {m_comparable, m_speedup})
        layout->addWidget(fact, 0, Qt::AlignVCenter);
    connect(&focus, &Focus::changed, this, &VerdictBar::refresh);
    connect(m_decide, &QPushButton::clicked, this, [this] { emit decisionRequested(m_focus.run()->id); });
}

void VerdictBar::showDecision()
{
    const EvaluatedRun* run = m_focus.run();
    const Cell decision = run ? decisionCell(*run) : Cell{};
    const bool isGiven = !decision.text.isEmpty();
    m_stamp->present(decision.text, decision.tone);
    m_stamp->setToolTip(plainToolTip(decision.toolTip));
    m_stamp->setVisible(isGiven);
    m_decide->setText(isGiven ? tr("Comment…") : tr("Decide…"));
    m_decide->setVisible(isGiven || (run && run->submission));
}

void VerdictBar::refresh()
{
    const Headline words = headline(m_focus);
    m_badge->present(words.badge, words.tone);
    m_title->setText(words.title);
    m_reason->setText(words.reason);
    setAccessibleDescription(QStringList{words.badge, words.title, words.reason}.join(". "));
    showDecision();

    const Comparison* result = m_focus.comparison();
    const Cell comparable = result ? comparableCell(*result) : Cell();
    m_comparable->present(comparable.text, comparable.tone, comparable.toolTip);
    if (!result || !result->speedup.overall)
        m_speedup->present({});
    else if (result->costSettings.empty())
        m_speedup->present(ratioText(*result->speedup.overall));
    else
        m_speedup->present(ratioText(*result->speedup.overall) + " " + CostMark, Tone::Caution,
                           tr("Not like for like: %1").arg(settingLabels(result->costSettings)));
}

} // namespace lockstep
