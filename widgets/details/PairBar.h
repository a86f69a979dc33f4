#pragma once

#include "models/tables/Focus.h"
#include "widgets/common/Controls.h"

namespace lockstep {

/// Names the pair that the details are about, with the reviewer's decision on it.
class PairBar : public QWidget {
    Q_OBJECT

public:
    explicit PairBar(const Focus& focus);

signals:
    void decisionRequested(lockstep::RunId id);
    void closeRequested();

private:
    void refresh();

    const Focus& m_focus;
    QLabel* m_pair = withFont(new ElidedLabel, 1, QFont::DemiBold);
    /// A person's decision is only outlined, so that it is not taken for the verdict.
    QLabel* m_stamp = plainLabel({}, "stamp");
    QPushButton* m_decide = linkButton({});
};

} // namespace lockstep
