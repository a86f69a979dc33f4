#pragma once

#include "models/tables/Focus.h"
#include "widgets/common/HeadlineView.h"

namespace lockstep {

/// The overall verdict; the run in focus with its reason, the decision on it, and the two figures that qualify it.
class VerdictBar : public HeadlineView {
    Q_OBJECT

public:
    explicit VerdictBar(const Focus& focus);

signals:
    void decisionRequested(lockstep::RunId id);

private:
    void refresh();
    void showDecision();

    const Focus& m_focus;
    /// A person's decision is only outlined, so that it is not taken for the verdict.
    QLabel* m_stamp = withFont(plainLabel({}, "stamp"), 1.15, QFont::Medium);
    QPushButton* m_decide = linkButton({});
    QLabel* m_comparable = plainLabel();
    QLabel* m_speedup = plainLabel();
};

} // namespace lockstep
