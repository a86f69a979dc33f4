#include "widgets/common/HeadlineView.h"

namespace lockstep {

void setTonedText(QLabel* label, const QString& text, Tone tone)
{
    // In the order of the enum.
    static const QStringList names{"normal", "dim", "good", "bad", "caution"};
    label->setText(text);
    setStyleProperty(label, "tone", names[static_cast<int>(tone)]);
}

HeadlineView::HeadlineView(const QString& name)
{
    setAccessibleName(name);
    setRole(this, "sheet");
    m_badge->setObjectName("verdict");
    m_title->setObjectName("title");
    m_reason->setObjectName("reason");
    for (QLabel* words : {m_title, m_reason})
        words->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(hbox({{m_badge, 0, Qt::AlignVCenter}, {vbox({m_title, m_reason}, {}, 1), 1}}, {14, 10, 12, 6}, 14));
}

void HeadlineView::present(const Headline& words)
{
    setTonedText(m_badge, words.badge, words.tone);
    m_title->setText(words.title);
    m_reason->setText(words.reason);
    m_reason->setHidden(words.reason.isEmpty());
    setAccessibleDescription(QStringList{words.badge, words.title, words.reason}.join(". "));
}

void HeadlineView::presentUnder(const Headline& overall, const Headline& own)
{
    present(own);
    setHidden(own.title == overall.title);
}

} // namespace lockstep
