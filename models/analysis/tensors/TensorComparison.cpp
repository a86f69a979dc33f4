#include "models/analysis/tensors/TensorComparison.h"

#include "models/analysis/tensors/EntryPairing.h"
#include "models/analysis/tensors/Parameters.h"
#include "models/analysis/tensors/PartJudge.h"
#include "models/run/Parallel.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace lockstep {

namespace {

void pairParts(TensorComparison& result)
{
    std::map<std::pair<Step, int>, const DumpPart*> waiting;
    for (const DumpPart& part : result.candidate->parts)
        waiting[{part.step, part.rank}] = &part;
    // Two single files were chosen by hand, whatever their folders are called.
    const bool areSingle = result.baseline->parts.size() == 1 && waiting.size() == 1;
    for (const DumpPart& part : result.baseline->parts) {
        if (const auto other = areSingle ? waiting.begin() : waiting.find({part.step, part.rank});
            other != waiting.end()) {
            result.parts.push_back({&part, other->second});
            waiting.erase(other);
        } else {
            result.onlyInBaseline.push_back(&part);
        }
    }
    for (const auto& [place, part] : waiting)
        result.onlyInCandidate.push_back(part);
    parallelFor(result.parts.size(), [&](std::size_t index) {
        PartComparison& part = result.parts[index];
        part = pairEntries(*part.baseline, *part.candidate);
    });
}

/// `earlier` is the same rank's step before; null if there is none.
double judgeStep(PartComparison& part, const PartComparison* earlier, std::optional<double> upstream)
{
    // An optimizer such as Adam makes a whole step out of a gradient that is only rounding.
    constexpr double LeastDrift = 1e-3;
    constexpr double MostDrift = 0.05;
    const ParameterDrift drift = driftOf(part);
    const bool showsParameters = part.baseline->data->level != "L1";
    const bool wasUpdated = earlier || (part.baseline->step > 0 && (drift.general || !showsParameters));
    const double noise = judgePart(part, {wasUpdated ? std::max(LeastDrift, drift.noise) : 0, upstream});
    part.bitwise = firstBitwiseDifference(part);
    if (const auto update = earlier ? updateFault(*earlier, part) : std::nullopt) {
        part.fault = update;
    } else if (drift.general && (!wasUpdated || drift.noise > MostDrift)) {
        part.fault = drift.general;
        part.bitwise.reset();
    }
    return noise;
}

/// Ranks run side by side. A fault on one reaches the others later in the same pass, or in the next.
auto momentOf(const PartComparison& part)
{
    const TensorFault& fault = *part.first();
    const auto isForward = [&](std::size_t index) { return part.entries[index].pass == EntryName::Pass::Forward; };
    std::size_t turns = 0;
    for (std::size_t i = 1; i <= fault.seenAt; ++i)
        turns += isForward(i) != isForward(i - 1) ? 1 : 0;
    const bool isOfInput = fault.baseline->role == TensorStats::Role::Input && fault.entry == fault.seenAt;
    return std::tuple(part.baseline->step, turns, isOfInput && fault.blamesCandidate(), fault.seenAt);
}

bool holdsChecksums(const PartComparison& part)
{
    return std::ranges::any_of(part.entries, [](const EntryPair& entry) {
        return std::ranges::any_of(tensorPairs(entry, TensorStats::Role::Output), &TensorPair::hasChecksums);
    });
}

} // namespace

const TensorGap& EntryPair::worstGap() const
{
    return *std::ranges::max_element(gaps, {}, &TensorGap::excess);
}

const PartComparison* TensorComparison::faultyPart() const
{
    return firstParting && parts[*firstParting].first()->blamesCandidate() ? &parts[*firstParting] : nullptr;
}

bool TensorComparison::hasEvidence() const
{
    const auto isJudged = [](const PartComparison& part) {
        return std::ranges::any_of(part.entries, &EntryPair::isJudged);
    };
    return hasChecksums || std::ranges::any_of(parts, isJudged);
}

TensorComparison compareTensors(std::shared_ptr<const TensorDump> baseline, std::shared_ptr<const TensorDump> candidate)
{
    TensorComparison result{std::move(baseline), std::move(candidate)};
    pairParts(result);
    std::map<int, const PartComparison*> earlier;
    std::optional<double> upstream;
    for (std::size_t index = 0; index < result.parts.size(); ++index) {
        PartComparison& part = result.parts[index];
        if (index > 0 && result.parts[index - 1].baseline->step != part.baseline->step)
            upstream.reset();
        upstream = judgeStep(part, std::exchange(earlier[part.baseline->rank], &part), upstream);
        if (part.first() && (!result.firstParting || momentOf(part) < momentOf(result.parts[*result.firstParting])))
            result.firstParting = index;
    }
    result.hasChecksums = std::ranges::any_of(result.parts, holdsChecksums);
    return result;
}

} // namespace lockstep
