#include "models/analysis/diagnosis/Detectors.h"
#include "models/run/Ranges.h"

#include "models/analysis/Quantile.h"
#include "models/analysis/diagnosis/Suspects.h"

namespace lockstep::diagnosis {
namespace {

bool runOnOtherHardware(const Comparison& comparison)
{
    return std::ranges::any_of(comparison.differences, [](const SettingDifference& difference) {
        return difference.key == setting::Device
               || (difference.key == setting::WorldSize && difference.isKnownOnBothSides());
    });
}

bool statesOwnSettings(const Run& run)
{
    return std::ranges::any_of(run.config.all(),
                               [](const auto& entry) { return entry.second.front().origin >= Origin::SiblingFile; });
}

/// Of an even sample of the run's step times. Empty if it logs too few.
std::optional<double> stepTimeAt(const Run& run, double quantile)
{
    const Series* times = run.series(metric::StepTimeMs);
    std::vector<double> sample;
    for (std::size_t index = 0; times && index < times->size(); index += 1 + times->size() / 1024) {
        if (std::isfinite(times->values[index]))
            sample.push_back(times->values[index]);
    }
    return sample.size() >= 10 ? std::optional(quantileOf(sample, quantile)) : std::nullopt;
}

/// A busy machine slows some steps and spares others, so its step times are widely spread.
bool isBeyondJitter(const Run& baseline, const Run& candidate, double slowdown)
{
    return std::ranges::all_of(std::array{&baseline, &candidate}, [&](const Run* run) {
        const auto quick = stepTimeAt(*run, 0.1);
        return !quick || slowdown > 2 || slowdown - 1 > 3 * (*stepTimeAt(*run, 0.6) / *quick - 1);
    });
}

/// Where no setting could explain it, much of a slowdown may be another machine's.
double leastTellingSlowdown(const Run& baseline, const Run& candidate, const std::vector<Suspect>& suspects)
{
    const bool hasSuspect = !suspects.empty() && suspects.front().fits;
    return hasSuspect && statesOwnSettings(baseline) && statesOwnSettings(candidate) ? 1.1 : 1.4;
}

} // namespace

std::optional<Finding> slowdownWorthNaming(const Run& baseline, const Run& candidate, const Comparison& comparison)
{
    const bool breaksGate =
        comparison.verdict == Verdict::Fail && std::ranges::any_of(comparison.checks, [](const CheckResult& result) {
            return result.check.statistic == Statistic::Speedup && result.outcome == CheckResult::Outcome::Broken;
        });
    if (!breaksGate && comparison.comparable == false)
        return {};
    // Other hardware is expected to take another time, but where that goes is still news.
    if (const Finding* own = findIn(comparison.findings, "slower", &Finding::code))
        return *own;
    if (!breaksGate && runOnOtherHardware(comparison))
        return {};
    const Speedup& speedup = comparison.speedup;
    if (!speedup.overall || *speedup.overall <= 0 || speedup.overallDetail.isNoRealDifference())
        return {};
    // A few stalls move the mean alone.
    const double typical = 1 / std::max(*speedup.overall, speedup.overallDetail.median.value_or(0));
    if (typical <= 1)
        return {};
    const std::vector<Suspect> suspects = suspectsOf(baseline, candidate, comparison.differences, effect::Speed);
    // Smaller micro-batches are known to cost time.
    const bool isExpected = !suspects.empty() && suspects.front().kind == Suspect::Kind::Split;
    if (!breaksGate
        && (isExpected || typical <= leastTellingSlowdown(baseline, candidate, suspects)
            || !isBeyondJitter(baseline, candidate, typical)))
        return {};
    const double ratio = 1 / *speedup.overall;
    return Finding{.message = Message("slower").with("ratio", ratio), .value = ratio};
}

} // namespace lockstep::diagnosis
