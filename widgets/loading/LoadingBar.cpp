#include "widgets/loading/LoadingBar.h"

#include "models/review/Review.h"
#include "models/text/MessageText.h"
#include "widgets/common/Controls.h"

#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>
#include <QTimer>

namespace lockstep {

LoadingBar::LoadingBar(Review& review, QWidget* parent)
    : QWidget(parent)
{
    constexpr int Steps = 1000;
    setRole(this, "banner");
    auto* progress = new QProgressBar;
    progress->setAccessibleName(tr("Loading"));
    progress->setTextVisible(false);
    progress->setFixedWidth(220);
    auto* label = new ElidedLabel;
    QPushButton* cancel = linkButton(tr("Cancel"));

    QHBoxLayout* layout = rowLayout(this, {16, 6, 12, 7}, 12);
    layout->addWidget(progress);
    layout->addWidget(label, 1);
    layout->addWidget(cancel);
    hide();

    const auto begin = [this, &review, progress, label, cancel](const QString& text) {
        progress->setRange(0, 0);
        label->setText(text);
        cancel->setVisible(review.isLoading());
        show();
    };
    // Most evaluations are too quick to mention. During the others, the verdicts in sight are out of date.
    auto* patience = new QTimer(this);
    patience->setSingleShot(true);
    patience->setInterval(std::chrono::milliseconds(300));
    connect(&review, &Review::stateChanged, patience, qOverload<>(&QTimer::start));
    connect(patience, &QTimer::timeout, this, [&review, begin] {
        if (!review.isLoading() && !review.isSettled())
            begin(tr("Comparing…"));
    });
    connect(&review, &Review::evaluated, this, [this, &review] { setVisible(review.isLoading()); });

    connect(cancel, &QPushButton::clicked, &review, &Review::cancelLoading);
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, &review, &Review::cancelLoading);
    connect(&review, &Review::loadingStarted, this, [=] { begin(tr("Looking for logs…")); });
    connect(&review, &Review::loadingProgress, this, [progress, label](double fraction, const QString& file) {
        progress->setRange(0, fraction < 0 ? 0 : Steps);
        progress->setValue(static_cast<int>(fraction * Steps));
        if (!file.isEmpty())
            label->setText(tr("Reading %1").arg(printable(file)));
    });
    connect(&review, &Review::loadingFinished, this, [this, &review] { setVisible(review.isLoading()); });
}

} // namespace lockstep
