#pragma once

#include "models/analysis/tensors/TensorError.h"
#include "models/run/TensorDump.h"

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace lockstep {

/// An entry that both dumps have. The pointers lead into the dumps.
struct EntryPair {
    const DumpEntry* baseline = nullptr;
    const DumpEntry* candidate = nullptr;
    EntryName::Pass pass = EntryName::Pass::Forward;
    std::optional<std::size_t> parent; ///< among the same entries; it ends later, so it comes later

    bool isJudged = false; ///< it has an output that could be compared
    std::array<TensorGap, TensorMeasureCount> gaps{}; ///< each of the output that is furthest out

    const std::string& name() const { return candidate->name; }
    const TensorGap& worstGap() const;
};

/// The place where two dumps stop agreeing.
struct TensorFault {
    enum class Kind {
        Output, ///< is wrong, though the inputs are right
        Inside, ///< a module's own code hands a child something wrong
        Arrival, ///< an input is wrong, and comes from code that was not dumped
        Parameter,
        Update, ///< the optimizer has moved the parameters by another amount
        NonFinite,
        Shape,
        Dtype,
        Bitwise,
        // From here on, the candidate is not at fault, but nothing after the place can be judged.
        OtherInputs,
        OtherWeights,
        OtherRandomNumbers,
        BrokenBaseline,
    };

    Kind kind = Kind::Output;
    std::size_t entry = 0; ///< that is to blame
    std::size_t seenAt = 0; ///< the entry that has the tensor
    const TensorStats* baseline = nullptr;
    const TensorStats* candidate = nullptr;
    TensorMeasure measure = ByNorm;
    TensorGap gap; ///< for an update, `error` is the ratio of the two changes

    /// The entry whose statistics show it. An update is seen before any entry, in all parameters.
    std::size_t shownAt() const { return kind == Kind::Update ? entry : seenAt; }
    bool blamesCandidate() const { return kind < Kind::OtherInputs; }
};

/// One step of one rank, in both dumps.
struct PartComparison {
    const DumpPart* baseline = nullptr;
    const DumpPart* candidate = nullptr;
    std::vector<EntryPair> entries; ///< in the baseline's order
    std::vector<const DumpEntry*> onlyInBaseline;
    std::vector<const DumpEntry*> onlyInCandidate;
    std::optional<TensorFault> fault; ///< the first by statistics
    std::optional<TensorFault> bitwise; ///< the first by checksums

    /// Checksums see more than statistics do.
    const std::optional<TensorFault>& first() const { return bitwise ? bitwise : fault; }
};

struct TensorComparison {
    std::shared_ptr<const TensorDump> baseline;
    std::shared_ptr<const TensorDump> candidate;
    std::vector<PartComparison> parts; ///< by step, then by rank
    std::vector<const DumpPart*> onlyInBaseline;
    std::vector<const DumpPart*> onlyInCandidate;
    /// Of the part in which the dumps first stop agreeing, whoever is to blame.
    std::optional<std::size_t> firstParting;
    bool hasChecksums = false;

    /// The part whose first() is the first fault; null if the candidate has none.
    const PartComparison* faultyPart() const;
    /// Whether anything at all could be compared.
    bool hasEvidence() const;
};

TensorComparison compareTensors(std::shared_ptr<const TensorDump> baseline,
                                std::shared_ptr<const TensorDump> candidate);

} // namespace lockstep
