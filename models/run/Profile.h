#pragma once

#include "models/run/Source.h"

#include <memory>

namespace lockstep {

struct Recording;

struct Kernel {
    std::string name;
    double totalNs = 0;
    double launches = 0;
};

/// A profiler's output that belongs to a run.
struct Profile {
    Source source;
    /// As a summary lists them.
    std::vector<Kernel> kernels;
    std::shared_ptr<const Recording> recording; ///< null for what only a viewer reads
};

} // namespace lockstep
