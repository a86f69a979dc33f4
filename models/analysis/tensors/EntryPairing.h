#pragma once

#include "models/analysis/tensors/TensorComparison.h"

#include <vector>

namespace lockstep {

/// Fills in the entries with their parents, and those that one side lacks.
PartComparison pairEntries(const DumpPart& baseline, const DumpPart& candidate);

struct TensorPair {
    const TensorStats* baseline = nullptr;
    const TensorStats* candidate = nullptr;

    /// That of the coarser type.
    double epsilon() const { return std::max(epsilonOf(*baseline), epsilonOf(*candidate)); }
    bool hasChecksums() const { return !baseline->checksum.empty() && !candidate->checksum.empty(); }
    bool hasOtherShapes() const { return baseline->shape != candidate->shape; }
};

/// Those of that role which both sides have in the same slot.
std::vector<TensorPair> tensorPairs(const EntryPair& entry, TensorStats::Role role);

} // namespace lockstep
