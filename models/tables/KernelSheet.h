#pragma once

#include "models/analysis/speed/Kernels.h"
#include "models/tables/Sheet.h"

namespace lockstep {

/// A row for each kernel, with the time and the launches before and after.
Sheet kernelSheet(const KernelComparison& comparison);
Sheet kernelSheet(const Profile& profile);

} // namespace lockstep
