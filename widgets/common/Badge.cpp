#include "widgets/common/Badge.h"

#include "models/tables/Headlines.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Icons.h"

#include <QApplication>
#include <QPainter>

namespace lockstep {

void TonedLabel::present(const QString& text, Tone tone)
{
    m_tone = tone;
    setText(text);
    update();
}

QColor TonedLabel::colour() const
{
    return colourOf(m_tone);
}

void TonedLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setPen(colour());
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignVCenter, text());
}

Badge::Badge()
{
    setFontScale(this, 1.15, QFont::Bold);
    setContentsMargins(14, 8, 14, 8);
}

void Badge::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour());
    painter.drawRoundedRect(rect(), 8, 8);
    painter.setPen(QApplication::palette().color(QPalette::Base));
    painter.drawText(rect(), Qt::AlignCenter, text());
}

HeadlineView::HeadlineView(const QString& name)
    : m_badge(new Badge)
    , m_title(new ElidedLabel)
    , m_reason(new ElidedLabel)
{
    setAccessibleName(name);
    setFontScale(m_title, 1.2, QFont::DemiBold);
    QVBoxLayout* words = columnLayout(nullptr, {}, 1);
    words->addWidget(m_title);
    words->addWidget(m_reason);
    QHBoxLayout* layout = rowLayout(this, {16, 10, 14, 8}, 14);
    layout->addWidget(m_badge, 0, Qt::AlignVCenter);
    layout->addLayout(words, 1);
}

void HeadlineView::present(const Headline& words)
{
    m_badge->present(words.badge, words.tone);
    m_title->setText(words.title);
    m_reason->setText(words.reason);
    m_reason->setHidden(words.reason.isEmpty());
    setAccessibleDescription(QStringList{words.badge, words.title, words.reason}.join(". "));
}

} // namespace lockstep
