#pragma once

#include "models/review/Evaluation.h"

#include <set>

namespace lockstep {

/// Something that went wrong in a run, worth interrupting for.
struct Alarm {
    RunId run{};
    Step step = 0;
    Message message;
};

/// Tells of each run's first breach of the tolerance and first NaN, once.
class Alarms {
public:
    std::vector<Alarm> newIn(const Evaluation& evaluation);

private:
    /// By name, which outlasts the ids on the command line.
    std::set<std::pair<std::string, std::string>> m_told;
};

} // namespace lockstep
