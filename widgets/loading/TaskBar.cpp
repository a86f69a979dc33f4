#include "widgets/loading/TaskBar.h"

#include "widgets/common/Controls.h"

#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>

namespace lockstep {

TaskBar::TaskBar(const QString& name, QWidget* parent)
    : QWidget(parent)
    , m_progress(new QProgressBar)
    , m_label(new ElidedLabel)
    , m_cancel(linkButton(tr("Cancel")))
{
    setRole(this, "banner");
    m_progress->setAccessibleName(name);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(220);

    QHBoxLayout* layout = rowLayout(this, {16, 6, 12, 7}, 12);
    layout->addWidget(m_progress);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_cancel);
    hide();

    connect(m_cancel, &QPushButton::clicked, this, &TaskBar::cancelled);
    connect(new QShortcut(QKeySequence::Cancel, m_cancel), &QShortcut::activated, this, &TaskBar::cancelled);
}

void TaskBar::begin(const QString& text, bool canBeCancelled)
{
    setFraction(-1);
    setText(text);
    m_cancel->setVisible(canBeCancelled);
    show();
}

void TaskBar::setText(const QString& text)
{
    m_label->setText(text);
}

void TaskBar::setFraction(double fraction)
{
    constexpr int Steps = 1000;
    m_progress->setRange(0, fraction < 0 ? 0 : Steps);
    m_progress->setValue(static_cast<int>(fraction * Steps));
}

} // namespace lockstep
