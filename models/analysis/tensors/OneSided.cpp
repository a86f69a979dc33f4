#include "models/analysis/tensors/OneSided.h"

#include "models/analysis/tensors/Operations.h"
#include "models/run/Run.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace lockstep {
namespace {

bool isFloatResult(const TensorStats& tensor)
{
    return tensor.role == TensorStats::Role::Output && tensor.isFloat() && tensor.count() > 0;
}

bool areOfOneClass(const EntryPair& entry)
{
    return EntryName(entry.baseline->name).operation == EntryName(entry.candidate->name).operation;
}

/// Results after the first, such as attention's weights, are optional, and another class may name its own otherwise.
const TensorStats* resultOnlyIn(const DumpEntry& own, const DumpEntry& other, const EntryPair& entry)
{
    for (const TensorStats& tensor : own.tensors) {
        if (!isFloatResult(tensor) || other.find(tensor.slot))
            continue;
        const bool isOwed = entry.pass == EntryName::Pass::Gradients || tensor.slot == "output.0";
        if ((isOwed && areOfOneClass(entry)) || std::ranges::none_of(other.tensors, isFloatResult))
            return &tensor;
    }
    return nullptr;
}

/// The sum of squares may overflow though no element does: in half precision, or over a mask.
bool hasLoneInfiniteNorm(const TensorStats& own, const TensorStats& other)
{
    if (!own.norm || !other.norm || std::isfinite(*own.norm) || own.min.value_or(0) <= -1e4)
        return false;
    return *other.norm < (own.dtype == "float16" ? 200 : 1e18);
}

bool lacksStatistics(const TensorStats& own, const TensorStats& other)
{
    return (own.checksum.empty() || other.checksum.empty()) && ((other.max && !own.max) || (other.norm && !own.norm));
}

/// A named number or flag that differs. With other tensors beside it, as a mask for `is_causal`, it may mean the same.
std::optional<Message> unlikeArgument(const EntryPair& entry)
{
    if (!EntryName(entry.baseline->name).isModule || !areOfOneClass(entry)
        || entry.baseline->tensors.size() != entry.candidate->tensors.size())
        return {};
    for (const auto& [slot, value] : entry.baseline->scalars) {
        for (const auto& [otherSlot, otherValue] : entry.candidate->scalars) {
            // Some only say how a result is worked out or handed back.
            if (slot == otherSlot && value != otherValue && slot.starts_with("input_kwargs.")
                && !metric::hasWord(slot, {"use", "cache", "return", "output", "need", "inplace", "async", "seed"}))
                return Message("unlike-tensors/argument")
                    .with("slot", slot)
                    .with("baseline", value)
                    .with("candidate", otherValue);
        }
    }
    return {};
}

std::optional<Message> unlikeIn(const EntryPair& entry)
{
    // An expert that gets no token has no gradient.
    if (!metric::mentions(entry.baseline->name, "expert")) {
        if (const TensorStats* tensor = resultOnlyIn(*entry.baseline, *entry.candidate, entry))
            return Message("missing-tensors/candidate-result").with("slot", tensor->slot);
        if (const TensorStats* tensor = resultOnlyIn(*entry.candidate, *entry.baseline, entry))
            return Message("missing-tensors/baseline-result").with("slot", tensor->slot);
    }
    for (const auto& [before, after] : Operation(entry).outputs()) {
        if (!isFloatResult(*before) || !isFloatResult(*after))
            continue;
        if (hasLoneInfiniteNorm(*before, *after) || hasLoneInfiniteNorm(*after, *before))
            return Message("unlike-tensors/norm").with("slot", before->slot);
        if (lacksStatistics(*before, *after) || lacksStatistics(*after, *before))
            return Message("unlike-tensors/statistics").with("slot", before->slot);
    }
    return unlikeArgument(entry);
}

} // namespace

std::optional<Message> unlikeEntry(const PartComparison& part)
{
    for (const EntryPair& entry : part.entries) {
        if (auto message = unlikeIn(entry))
            return std::move(*message).with("entry", entry.name());
    }
    return {};
}

const DumpEntry* addedLayer(const PartComparison& part)
{
    if (part.onlyInCandidate.empty())
        return nullptr;
    // Recomputation calls the baseline's modules once more.
    std::set<std::string_view> known;
    for (const DumpEntry& entry : part.baseline->data->entries)
        known.insert(EntryName(entry.name).path);
    for (const DumpEntry* entry : part.onlyInCandidate) {
        const EntryName name(entry->name);
        const bool hasParameters =
            name.pass == EntryName::Pass::Gradients
            || std::ranges::count(entry->tensors, TensorStats::Role::Parameter, &TensorStats::role) > 0;
        if (name.isModule && hasParameters && !known.contains(name.path) && !metric::mentions(entry->name, "expert"))
            return entry;
    }
    return nullptr;
}

bool givesNonFinite(const DumpEntry& entry)
{
    const auto has = [&](TensorStats::Role role) {
        return std::ranges::any_of(
            entry.tensors, [role](const TensorStats& tensor) { return tensor.role == role && isBroken(tensor); });
    };
    if (!has(TensorStats::Role::Output))
        return false;
    // An API may make a buffer that holds anything, or hand one on.
    const EntryPair alone{&entry, &entry};
    return EntryName(entry.name).isModule
           || (!has(TensorStats::Role::Input) && !Operation(alone).leavesUninitialised());
}

} // namespace lockstep
