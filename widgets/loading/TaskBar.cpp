#include "widgets/loading/TaskBar.h"

#include "models/review/Review.h"
#include "models/text/MessageText.h"

#include <QShortcut>
#include <QTimer>

namespace lockstep {

TaskBar::TaskBar(const QString& name)
{
    setRole(this, "banner");
    m_progress->setAccessibleName(name);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(220);

    setLayout(hbox({m_progress, {m_label, 1}, m_cancel}, {16, 6, 12, 7}, 12));
    hide();

    connect(m_cancel, &QPushButton::clicked, this, &TaskBar::cancelled);
    connect(new QShortcut(QKeySequence::Cancel, m_cancel), &QShortcut::activated, this, &TaskBar::cancelled);
}

TaskBar* TaskBar::ofLoading(Review& review)
{
    auto* bar = new TaskBar(tr("Loading"));
    // Most evaluations are too quick to mention. During the others, the verdicts in sight are out of date.
    auto* patience = new QTimer(bar);
    patience->setSingleShot(true);
    patience->setInterval(Patience);
    connect(&review, &Review::stateChanged, patience, qOverload<>(&QTimer::start));
    connect(patience, &QTimer::timeout, bar, [bar, &review] {
        if (!review.isLoading() && !review.isSettled())
            bar->begin(tr("Comparing…"), false);
    });
    const auto showIfLoading = [bar, &review] { bar->setVisible(review.isLoading()); };
    connect(&review, &Review::evaluated, bar, showIfLoading);
    connect(&review, &Review::loadingFinished, bar, showIfLoading);
    connect(bar, &TaskBar::cancelled, &review, &Review::cancelLoading);
    connect(&review, &Review::loadingStarted, bar, [bar] { bar->begin(tr("Looking for logs…")); });
    connect(&review, &Review::loadingProgress, bar, [bar](double fraction, const QString& file) {
        bar->setFraction(fraction);
        if (!file.isEmpty())
            bar->setText(tr("Reading %1").arg(printable(file)));
    });
    return bar;
}

void TaskBar::begin(const QString& text, bool canBeCancelled)
{
    setFraction(-1);
    setText(text);
    m_cancel->setVisible(canBeCancelled);
    show();
}

void TaskBar::setFraction(double fraction)
{
    constexpr int Steps = 1000;
    m_progress->setRange(0, fraction < 0 ? 0 : Steps);
    m_progress->setValue(static_cast<int>(fraction * Steps));
}

} // namespace lockstep
