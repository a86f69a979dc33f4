#pragma once

#include "models/tables/Focus.h"

#include <QLabel>

class QPushButton;

namespace lockstep {

class Badge;
/// The overall verdict; the run in focus with its reason, the decision on it, and the two figures that qualify it.
class VerdictBar : public QWidget {
    Q_OBJECT

public:
    explicit VerdictBar(const Focus& focus, QWidget* parent = nullptr);

signals:
    void decisionRequested(lockstep::RunId id);

private:
    class Fact;
    class Stamp;

    void refresh();
    void showDecision();

    const Focus& m_focus;
    Badge* m_badge;
    Stamp* m_stamp;
    QPushButton* m_decide;
    QLabel* m_title;
    QLabel* m_reason;
    Fact* m_comparable;
    Fact* m_speedup;
};

} // namespace lockstep
