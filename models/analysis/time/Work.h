#pragma once

#include "models/analysis/Comparability.h"
#include "models/analysis/time/Devices.h"

namespace lockstep {

/// Of one device, and of one step where steps are marked. Kernels that run at once each count in full.
struct WorkTotal {
    double ns = 0;
    double launches = 0;
};

/// A category, an operator or a kernel. It is new where `before` is empty, and gone where `after` is.
struct WorkChange {
    std::string name; ///< empty for the kernels whose operator is not known
    Category category = Category::Other;
    std::optional<WorkTotal> before;
    std::optional<WorkTotal> after;

    double deltaNs() const { return after.value_or(WorkTotal()).ns - before.value_or(WorkTotal()).ns; }
};

/// Each list has the largest change first, and then the longest time.
struct WorkComparison {
    bool isPerStep = false;
    /// Across vendors each side's kernels are listed, but none is matched, new or gone.
    bool matchesKernels = true;
    std::vector<WorkChange> categories;
    std::vector<WorkChange> operators; ///< empty unless both sides have some
    std::vector<WorkChange> kernels;
    WorkTotal before;
    WorkTotal after;
    std::size_t added = 0;
    std::size_t gone = 0;
};

WorkTotal totalWork(const DeviceTime& device);

/// Neither side may be empty.
WorkComparison compareWork(const std::vector<ProfiledDevice>& before, const std::vector<ProfiledDevice>& after);

/// Where profiles give the step times: a count of kernels that no tuning of one model would change as much.
std::optional<SettingDifference> profiledDifference(const Run& baseline, const Run& candidate);

} // namespace lockstep
