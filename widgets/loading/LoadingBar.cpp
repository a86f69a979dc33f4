#include "widgets/loading/LoadingBar.h"

#include "models/review/Review.h"
#include "models/text/MessageText.h"

#include <QTimer>

namespace lockstep {

LoadingBar::LoadingBar(Review& review, QWidget* parent)
    : TaskBar(tr("Loading"), parent)
{
    // Most evaluations are too quick to mention. During the others, the verdicts in sight are out of date.
    auto* patience = new QTimer(this);
    patience->setSingleShot(true);
    patience->setInterval(Patience);
    connect(&review, &Review::stateChanged, patience, qOverload<>(&QTimer::start));
    connect(patience, &QTimer::timeout, this, [this, &review] {
        if (!review.isLoading() && !review.isSettled())
            begin(tr("Comparing…"), false);
    });
    connect(&review, &Review::evaluated, this, [this, &review] { setVisible(review.isLoading()); });

    connect(this, &TaskBar::cancelled, &review, &Review::cancelLoading);
    connect(&review, &Review::loadingStarted, this, [this] { begin(tr("Looking for logs…")); });
    connect(&review, &Review::loadingProgress, this, [this](double fraction, const QString& file) {
        setFraction(fraction);
        if (!file.isEmpty())
            setText(tr("Reading %1").arg(printable(file)));
    });
    connect(&review, &Review::loadingFinished, this, [this, &review] { setVisible(review.isLoading()); });
}

} // namespace lockstep
