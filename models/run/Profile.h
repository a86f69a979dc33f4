#pragma once

#include "models/run/Source.h"

namespace lockstep {

struct Kernel {
    std::string name;
    double totalNs = 0;
    double launches = 0;
};

/// A profiler's output that belongs to a run.
struct Profile {
    Source source;
    /// As the summary lists them. Empty for a recording, which only the profiler's own viewer reads.
    std::vector<Kernel> kernels;
};

} // namespace lockstep
