#include "models/analysis/Outlook.h"

#include "models/analysis/RunHealth.h"

namespace lockstep {
namespace {

/// Until the logging intervals show, a mean of ten steps could be held against one step.
bool intervalsAreKnown(const Series& baseline, const Series& candidate)
{
    constexpr std::size_t Enough = 3;
    const std::size_t records = std::min(baseline.size(), candidate.size());
    return records >= Enough || (baseline.steps[0] == candidate.steps[0] && baseline.steps[0] <= 1);
}

/// Such a log may still put another value in the place of its last one.
bool repeatsSteps(const Run& run)
{
    return std::ranges::any_of(run.findings, [](const Finding& finding) {
        return finding.code() == "repeated-steps" || finding.code() == "ranks-disagree";
    });
}

std::size_t mostEverForgiven(const Allowance& allowance, const Series& baseline, bool referenceHasEnded)
{
    if (allowance.fraction > 0 && !referenceHasEnded)
        return allowance.most;
    const auto share = static_cast<std::size_t>(allowance.fraction * static_cast<double>(baseline.size()) + 1e-9);
    return std::min(std::max(share, allowance.least), allowance.most);
}

bool staysBroken(const CheckResult& result, const Run& baseline, const Run& candidate, const Window& window,
                 bool referenceHasEnded)
{
    const Check& check = result.check;
    if (result.outcome != CheckResult::Outcome::Broken || result.isWithinRounding)
        return false;
    if (check.statistic == Statistic::PeakMemory)
        return referenceHasEnded && check.side != Side::Below && result.measuredRelative > 0;
    if (check.statistic != Statistic::EveryStep && check.statistic != Statistic::FirstStep)
        return false;
    const bool mayMove = window.lastCount || check.window.lastCount
                         || (!referenceHasEnded && (check.appliesUpToSteps || check.noiseFactor > 0));
    const Series* reference = baseline.series(check.metric);
    const Series* series = candidate.series(check.metric);
    if (mayMove || !reference || !series || !intervalsAreKnown(*reference, *series))
        return false;
    // The default's floor widens with a baseline that rises.
    const Tolerance usual = Rule::standard().checks.front().tolerance;
    if (!referenceHasEnded && check.tolerance.rel == usual.rel && check.tolerance.abs < usual.abs
        && metric::isLoss(check.metric) && result.measured && std::abs(*result.measured) <= usual.abs)
        return false;
    const bool lastMayChange =
        (repeatsSteps(candidate) && result.step == series->steps.back())
        || (!referenceHasEnded && repeatsSteps(baseline) && result.step == reference->steps.back());
    const std::size_t forgiven =
        check.statistic == Statistic::FirstStep ? 0 : mostEverForgiven(check.allowance, *reference, referenceHasEnded);
    return result.failing > forgiven + (lastMayChange ? 1 : 0);
}

} // namespace

bool canOnlyFail(const Comparison& comparison, const Run& baseline, const Run& candidate, const Window& window,
                 bool referenceHasEnded)
{
    if (comparison.verdict != Verdict::Fail)
        return false;
    // A loss that has turned NaN fails in any later window too.
    const bool nanCounts = !window.lastCount
                           || (metric::isLoss(comparison.metric) && !firstNonFiniteStep(baseline, comparison.metric)
                               && firstNonFiniteStep(candidate, comparison.metric));
    const auto isFatalNan = [](const Finding& finding) {
        return finding.severity == Severity::Error && finding.message.id() == "non-finite/candidate";
    };
    // Once the baseline outgrows a check that is only for short runs, its metric may no longer be judged.
    const bool mayLapse = !referenceHasEnded && std::ranges::any_of(comparison.checks, [](const CheckResult& result) {
        return result.check.appliesUpToSteps && result.outcome != CheckResult::Outcome::NotApplicable;
    });
    if (nanCounts && !mayLapse && std::ranges::any_of(comparison.findings, isFatalNan))
        return true;
    return comparison.aligned.matching != Matching::Unmatchable
           && std::ranges::any_of(comparison.checks, [&](const CheckResult& result) {
                  return staysBroken(result, baseline, candidate, window, referenceHasEnded);
              });
}

bool hasReachedItsEnd(const Run& run)
{
    const auto lags = [&run](const auto& rank) {
        const auto own = rank.second.find(metric::Loss);
        const Series* loss = run.series(metric::Loss);
        return loss && own != rank.second.end() && own->second.steps.back() < loss->steps.back();
    };
    if (std::ranges::any_of(run.ranks, lags))
        return false;
    // In a log of no known dialect, the N of i/N may be only the length of an epoch.
    return run.format != "text" && healthOf(run).state == RunHealth::State::Complete;
}

bool hasCrashed(const Run& run)
{
    return std::ranges::any_of(run.findings, [](const Finding& finding) {
        return finding.severity == Severity::Error && finding.message.id() != "crash/side-error"
               && (finding.code() == "crash" || finding.code() == "out-of-memory");
    });
}

std::optional<Step> firstNonFiniteStep(const Run& run, std::string_view metricName)
{
    const Series* series = run.series(metricName);
    for (std::size_t block = 0; series && block < series->values.blockCount(); ++block) {
        const auto values = series->values.block(block);
        const auto found = std::ranges::find_if_not(values, [](double value) { return std::isfinite(value); });
        if (found != values.end())
            return series->steps[block * Column<double>::BlockSize + (found - values.begin())];
    }
    return std::nullopt;
}

} // namespace lockstep
