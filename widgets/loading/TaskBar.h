#pragma once

#include "widgets/common/Controls.h"

#include <QProgressBar>

#include <chrono>

namespace lockstep {

class Review;

/// Progress and Cancel, in the place of a banner. It is hidden until there is work to tell of.
class TaskBar : public QWidget {
    Q_OBJECT

public:
    /// Work that is over sooner is not worth a bar.
    static constexpr std::chrono::milliseconds Patience{300};

    explicit TaskBar(const QString& name);
    /// One that shows for as long as the review is loading or its results are late.
    static TaskBar* ofLoading(Review& review);

    /// Shows the bar, with no known end.
    void begin(const QString& text, bool canBeCancelled = true);
    void setText(const QString& text) { m_label->setText(text); }
    /// Negative while the total is unknown.
    void setFraction(double fraction);

signals:
    void cancelled();

private:
    QProgressBar* m_progress = new QProgressBar;
    QLabel* m_label = new ElidedLabel;
    QPushButton* m_cancel = linkButton(tr("Cancel"));
};

} // namespace lockstep
