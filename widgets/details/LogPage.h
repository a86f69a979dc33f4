#pragma once

#include "widgets/common/Page.h"

#include <array>

class QLabel;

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
    QLabel* m_hint;
    std::array<Excerpt*, 2> m_excerpts{};
};

} // namespace lockstep
