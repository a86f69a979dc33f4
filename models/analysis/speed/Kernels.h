#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// One kernel in two profiles. It is new where `before` is empty, and gone where `after` is.
struct KernelChange {
    std::string name;
    std::optional<Kernel> before;
    std::optional<Kernel> after;

    double deltaNs() const { return (after ? after->totalNs : 0) - (before ? before->totalNs : 0); }
};

struct KernelComparison {
    const Profile* before = nullptr;
    const Profile* after = nullptr;
    std::vector<KernelChange> changes; ///< the largest change in time first
    std::size_t added = 0;
    std::size_t gone = 0;
};

/// The run's first kernel summary, or null.
const Profile* kernelProfile(const Run& run);
/// The time and the launches of all kernels.
Kernel kernelTotal(const Profile& profile);
/// Empty unless both runs have a kernel summary. Kernels match by name. It points into the runs.
std::optional<KernelComparison> compareKernels(const Run& baseline, const Run& candidate);

} // namespace lockstep
