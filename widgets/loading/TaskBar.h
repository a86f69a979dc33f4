#pragma once

#include <QWidget>

#include <chrono>

class QLabel;
class QProgressBar;
class QPushButton;

namespace lockstep {

/// Progress and Cancel across the top of the window. It is hidden until there is work to tell of.
class TaskBar : public QWidget {
    Q_OBJECT

public:
    /// Work that is over sooner is not worth a bar.
    static constexpr std::chrono::milliseconds Patience{300};

    explicit TaskBar(const QString& name, QWidget* parent = nullptr);

    /// Shows the bar, with no known end.
    void begin(const QString& text, bool canBeCancelled = true);
    void setText(const QString& text);
    /// Negative while the total is unknown.
    void setFraction(double fraction);

signals:
    void cancelled();

private:
    QProgressBar* m_progress;
    QLabel* m_label;
    QPushButton* m_cancel;
};

} // namespace lockstep
