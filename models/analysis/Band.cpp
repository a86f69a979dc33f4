#include "models/analysis/Band.h"

#include "models/analysis/Blocks.h"
#include "models/analysis/Limit.h"

namespace lockstep {

const Check* bandCheckOf(const Comparison& comparison)
{
    const Check* found = nullptr;
    for (const CheckResult& result : comparison.checks) {
        if (result.check.metric != comparison.metric || result.outcome == CheckResult::Outcome::NotApplicable
            || result.outcome == CheckResult::Outcome::NoRepeats)
            continue;
        if (result.check.statistic == Statistic::EveryStep)
            return &result.check;
        if (!found || found->statistic == Statistic::FirstStep)
            found = &result.check;
    }
    return found;
}

const CheckResult* windowCheckOf(const Comparison& comparison)
{
    const Check* check = bandCheckOf(comparison);
    const auto found = std::ranges::find(comparison.checks, check, [](const CheckResult& each) { return &each.check; });
    return check && !found->windows.empty() ? &*found : nullptr;
}

void findOutliers(Comparison& comparison)
{
    const Check* check = bandCheckOf(comparison);
    if (!check)
        return;
    comparison.band = check->tolerance;
    if (const CheckResult* result = windowCheckOf(comparison)) {
        for (const WindowMeans& window : result->windows) {
            const IndexRange points = indicesIn(comparison.aligned.steps, window.steps);
            for (std::size_t i = points.begin; window.isBroken && i < points.end; ++i)
                comparison.outliers.push_back(i);
        }
        return;
    }
    std::vector<std::size_t> all = Limit(*check, comparison.aligned, comparison.noise.get()).breaches();
    const auto begin = std::ranges::lower_bound(all, comparison.judged.begin);
    const auto end = std::ranges::lower_bound(all, comparison.judged.end);
    comparison.outliersBeyondWindow.assign(all.begin(), begin);
    comparison.outliersBeyondWindow.insert(comparison.outliersBeyondWindow.end(), end, all.end());
    const auto before = begin - all.begin();
    all.erase(end, all.end());
    all.erase(all.begin(), all.begin() + before);
    comparison.outliers = std::move(all);
}

std::optional<DeltaAt> worstPointOf(const Comparison& comparison)
{
    const Check* band = bandCheckOf(comparison);
    for (const CheckResult& result : comparison.checks) {
        if (&result.check == band && (band->statistic == Statistic::EveryStep || !result.windows.empty()) && result.step
            && result.measured)
            return DeltaAt{*result.step, *result.measured, result.measuredRelative.value_or(0)};
    }
    return comparison.worst;
}

void measureDeltas(Comparison& comparison, const Comparison* same)
{
    if (same) {
        comparison.worst = same->worst;
        comparison.meanAbsDelta = same->meanAbsDelta;
        comparison.meanAbsRelative = same->meanAbsRelative;
        return;
    }
    const Aligned& aligned = comparison.aligned;
    double count = 0;
    double absolute = 0;
    double relative = 0;
    double largest = -1;
    std::size_t largestAt = 0;
    for (const IndexRange part : blocksOf(comparison.judged)) {
        const auto baseline = valuesIn(aligned.baseline, part);
        const auto candidate = valuesIn(aligned.candidate, part);
        for (std::size_t i = 0; i < part.size(); ++i) {
            if (!std::isfinite(baseline[i]) || !std::isfinite(candidate[i]))
                continue;
            const double size = std::abs(candidate[i] - baseline[i]);
            ++count;
            absolute += size;
            relative += std::abs(relativeDelta(baseline[i], candidate[i]));
            if (size > largest) {
                largest = size;
                largestAt = part.begin + i;
            }
        }
    }
    if (count > 0) {
        comparison.worst = {aligned.steps[largestAt], aligned.delta(largestAt), aligned.relative(largestAt)};
        comparison.meanAbsDelta = absolute / count;
        comparison.meanAbsRelative = relative / count;
    }
}

} // namespace lockstep
