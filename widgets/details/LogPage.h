#pragma once

#include "widgets/common/Page.h"

#include <array>

namespace lockstep {

/// The raw lines of the baseline and of the run in focus, at the place in focus.
class LogPage : public Page {
    Q_OBJECT

public:
    /// `context` is the number of lines on either side.
    LogPage(Focus& focus, int context);

protected:
    void refresh() override;

private:
    class Excerpt;

    int m_context;
    QLabel* m_hint =
        hintLabel(tr("Choose an outlier, a finding or a point of the plot to see the lines that it was read from."));
    std::array<Excerpt*, 2> m_excerpts{};
};

} // namespace lockstep
