#pragma once

#include "models/tables/Focus.h"

#include <QLabel>

namespace lockstep {

/// The verdict on the run in focus, its reason, and the two figures that qualify it.
class VerdictBar : public QWidget {
    Q_OBJECT

public:
    explicit VerdictBar(const Focus& focus, QWidget* parent = nullptr);

private:
    class Badge;
    class Fact;

    void refresh();

    const Focus& m_focus;
    Badge* m_badge;
    QLabel* m_title;
    QLabel* m_reason;
    Fact* m_comparable;
    Fact* m_speedup;
    Fact* m_tally;
};

} // namespace lockstep
