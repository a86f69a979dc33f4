#include "widgets/runs/VerdictBar.h"

namespace lockstep {

VerdictBar::VerdictBar(const Focus& focus)
    : HeadlineView(tr("Verdict"))
{
    m_badge->setObjectName("verdict");
    m_title->setObjectName("title");
    m_reason->setObjectName("reason");
    // The link has a place of its own, so that the words don't wrap anew as it comes and goes.
    QWidget* corner = panel(hbox({Stretch(), m_link}));
    corner->setFixedWidth(fontMetrics().height() * 9);
    m_row->addWidget(corner);
    connect(&focus, &Focus::changed, this, [this, &focus] { present(focus.headline()); });
    connect(m_link, &QPushButton::clicked, this, &VerdictBar::linkClicked);
}

void VerdictBar::setLink(const QString& text)
{
    m_link->setText(text);
    m_link->setHidden(text.isEmpty());
}

} // namespace lockstep
