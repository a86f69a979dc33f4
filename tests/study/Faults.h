#pragma once

#include "tests/study/Simulation.h"

#include <array>
#include <span>

namespace lockstep::study {

/// One comparison in the making. `candidate` begins as an honest rerun.
struct Trial {
    Random& random;
    const Training& training;
    Trace baseline;
    Trace candidate;

    /// A fault is clear when it moves the loss by at least twice the default tolerance, so 4%. Faults that batch
    /// noise can hide say what more they need.
    bool isClear = true;
    std::optional<Step> step; ///< that the finding must point to, within 5% of the run's length
    std::optional<double> value; ///< that the finding must carry, within 3%
};

struct Fault {
    const char* name;
    const char* expected; ///< a finding's code, or the id of one of its cases
    std::array<double, 4> sizes;
    void (*inject)(Trial& trial, double size);
};

struct HonestRerun {
    const char* name;
    void (*make)(Trial& trial);
};

std::span<const Fault> faults();
std::span<const HonestRerun> honestReruns();

} // namespace lockstep::study
