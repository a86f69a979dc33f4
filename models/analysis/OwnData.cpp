#include "models/analysis/OwnData.h"

#include "models/analysis/Aligned.h"
#include "models/analysis/Comparability.h"

#include <algorithm>
#include <cmath>

namespace lockstep {

namespace {

/// A hard batch bends both curves the same way, whatever else is wrong. Empty if too few steps are shared to tell.
std::optional<bool> bendTogether(const Aligned& losses)
{
    constexpr std::size_t FewestBends = 10;
    constexpr std::size_t MostBends = 60;
    constexpr double LeastShare = 0.8; // chance gives a half
    std::size_t bends = 0;
    std::size_t alike = 0;
    for (std::size_t i = 2; i < losses.size() && bends < MostBends; ++i) {
        const auto bendOf = [i](const Column<double>& values) { return values[i] - 2 * values[i - 1] + values[i - 2]; };
        const double product = bendOf(losses.baseline) * bendOf(losses.candidate);
        bends += std::abs(product) > 0 ? 1 : 0;
        alike += product > 0 ? 1 : 0;
    }
    if (bends < FewestBends)
        return {};
    const auto count = static_cast<double>(bends);
    if (static_cast<double>(alike) < LeastShare * count)
        return false;
    // In a short run, chance may reach that share. Three standard deviations it doesn't.
    return static_cast<double>(alike) >= count / 2 + 1.5 * std::sqrt(count) ? std::optional(true) : std::nullopt;
}

} // namespace

bool ranOnOwnData(const Run& baseline, const Run& candidate, bool areOtherFrameworks)
{
    constexpr double SameFirstBatch = 5e-4;
    const Series* before = baseline.series(metric::Loss);
    const Series* after = candidate.series(metric::Loss);
    if (!before || !after)
        return areOtherFrameworks;
    const Aligned losses = align(*before, *after);
    const std::optional<bool> shareBatches = bendTogether(losses);
    if (shareBatches == true)
        return false;
    const auto differing = differingKeys(baseline.config, candidate.config, SettingClass::Batches);
    if (std::ranges::count(differing, setting::Seed) > 0)
        return true;
    // Two frameworks may both default to one seed.
    if (baseline.config.find(setting::Seed) && candidate.config.find(setting::Seed))
        return areOtherFrameworks && !differing.empty();
    if (losses.size() > 0 && std::abs(losses.relative(0)) <= SameFirstBatch
        && (differing.empty() || !areOtherFrameworks))
        return false;
    return areOtherFrameworks || shareBatches == false;
}

} // namespace lockstep
