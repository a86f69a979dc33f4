#pragma once

#include "models/analysis/tensors/TensorComparison.h"

// Statistics are compared only where both dumps have them, so what one side alone has needs a look of its own.
namespace lockstep {

/// The first result, statistic or argument of a shared entry that has no like on the other side.
std::optional<Message> unlikeEntry(const PartComparison& part);

/// The first entry of a module that has parameters, and that the baseline never calls. Null if there is none.
const DumpEntry* addedLayer(const PartComparison& part);

/// Whether an entry that has no counterpart gives NaN or infinity.
bool givesNonFinite(const DumpEntry& entry);

} // namespace lockstep
