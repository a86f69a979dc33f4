#pragma once

#include "models/tables/Focus.h"
#include "widgets/common/HeadlineView.h"

namespace lockstep {

/// The head of the window: the whole answer, and a link to where it is shown.
class VerdictBar : public HeadlineView {
    Q_OBJECT

public:
    explicit VerdictBar(const Focus& focus);

    /// An empty text hides the link.
    void setLink(const QString& text);

signals:
    void linkClicked();

private:
    QPushButton* m_link = linkButton({});
};

} // namespace lockstep
