#include "models/analysis/Checks.h"

#include "models/analysis/Limit.h"
#include "models/analysis/Quantile.h"
#include "models/analysis/metrics/WindowCheck.h"

#include <numeric>

namespace lockstep {
namespace {

using Outcome = CheckResult::Outcome;

/// The user's window, narrowed by the check's own.
StepRange rangeOf(const Check& check, const MetricPair& pair)
{
    StepRange range = *pair.window;
    range.first = std::max(range.first, check.window.first.value_or(range.first));
    range.last = std::min(range.last, check.window.last.value_or(range.last));
    if (check.skipRecords >= pair.baseline->size())
        return {1, 0};
    range.first = std::max(range.first, pair.baseline->steps[check.skipRecords]);
    const IndexRange shared = indicesIn(pair.aligned.steps, range);
    if (check.window.lastCount && *check.window.lastCount > 0 && *check.window.lastCount < shared.size())
        range.first = pair.aligned.steps[shared.end - *check.window.lastCount];
    return range;
}

std::size_t forgivenOf(const Allowance& allowance, std::size_t points)
{
    const auto share = static_cast<std::size_t>(allowance.fraction * static_cast<double>(points) + 1e-9);
    return std::min(std::min(std::max(share, allowance.least), allowance.most), points - 1);
}

void checkPoints(const Aligned& aligned, IndexRange indices, const NoiseFloor* noise, CheckResult& result)
{
    const Side side = result.check.side;
    std::pair<double, double> furthest{-1, 0};
    std::optional<std::size_t> furthestAt;
    std::size_t points = 0;
    std::size_t failing = 0;
    std::size_t failingNumbers = 0;
    forPoints(aligned, indices, Limit(result.check, aligned, noise),
              [&](std::size_t i, double baseline, double candidate, double limit) {
                  if (!std::isfinite(baseline))
                      return;
                  const double delta = candidate - baseline;
                  const std::size_t broken = breaksLimit(side, baseline, candidate, limit) ? 1 : 0;
                  ++points;
                  failing += broken;
                  if (!std::isfinite(delta))
                      return;
                  failingNumbers += broken;
                  const double size = isOnSide(side, delta) ? std::abs(delta) : 0;
                  // With a limit of zero every difference is infinitely far out; then the largest is the furthest.
                  const double times = size == 0 ? 0 : size / limit;
                  if (times > furthest.first || (times == furthest.first && size > furthest.second)) {
                      furthest = {times, size};
                      furthestAt = i;
                  }
              });
    result.points = points;
    result.failing = failing;
    if (result.points == 0)
        return;
    // When only NaNs are out, the furthest number is a healthy one.
    if (furthestAt && (failing == 0 || failingNumbers > 0)) {
        result.measured = aligned.delta(*furthestAt);
        result.measuredRelative = aligned.relative(*furthestAt);
        result.step = aligned.steps[*furthestAt];
    }
    result.forgiven = forgivenOf(result.check.allowance, result.points);
    result.outcome = result.failing > result.forgiven ? Outcome::Broken : Outcome::Held;
}

double meanOf(const std::vector<double>& values)
{
    // The extra precision keeps a mean of equal deltas at the limit from rounding over it.
    return static_cast<double>(std::accumulate(values.begin(), values.end(), 0.0L) / values.size());
}

void checkSummary(const Aligned& aligned, IndexRange indices, const NoiseFloor* noise, CheckResult& result)
{
    const Check& check = result.check;
    const bool ofDeltas = check.statistic == Statistic::MeanAbsDelta;
    std::vector<double> first;
    std::vector<double> second;
    std::vector<double> limits;
    double largestBaseline = 0;
    first.reserve(indices.size());
    second.reserve(indices.size());
    forPoints(aligned, indices, Limit(check, aligned, noise),
              [&](std::size_t, double baseline, double candidate, double limit) {
                  if (!std::isfinite(baseline) || !std::isfinite(candidate)) {
                      result.failing += breaksLimit(check.side, baseline, candidate, limit);
                      return;
                  }
                  const double share = isOnSide(check.side, candidate - baseline) ? 1 : 0;
                  first.push_back(ofDeltas ? share * std::abs(candidate - baseline) : baseline);
                  second.push_back(ofDeltas ? (share > 0 ? std::abs(relativeDelta(baseline, candidate)) : 0)
                                            : candidate);
                  largestBaseline = std::max(largestBaseline, std::abs(baseline));
                  if (noise && check.noiseFactor > 0)
                      limits.push_back(limit);
              });
    result.points = first.size() + result.failing;
    if (first.empty()) {
        result.outcome = result.failing > 0 ? Outcome::Broken : Outcome::NoPoints;
        return;
    }
    const double noiseLimit = limits.empty() ? 0 : meanOf(limits);
    const bool isMedian = check.statistic == Statistic::Median;
    const double a = isMedian ? quantileOf(first, 0.5) : meanOf(first);
    const double b = isMedian ? quantileOf(second, 0.5) : meanOf(second);
    bool broken = false;
    if (ofDeltas) {
        result.measured = a;
        result.measuredRelative = b;
        const auto isOver = [](double value, double most, double scale) {
            return most > 0 ? exceeds(scale, scale + value, most) : value > 0;
        };
        broken =
            isOver(a, std::max(check.tolerance.abs, noiseLimit), largestBaseline) && isOver(b, check.tolerance.rel, 1);
    } else {
        result.measured = b - a;
        result.measuredRelative = relativeDelta(a, b);
        broken = isOnSide(check.side, b - a) && exceeds(a, b, std::max(check.tolerance.at(a), noiseLimit));
    }
    result.outcome = broken || result.failing > 0 ? Outcome::Broken : Outcome::Held;
}

Message brokenMessage(const CheckResult& result)
{
    const bool hasNumbers = result.measured || result.measuredRelative;
    if (!hasNumbers || (result.check.statistic != Statistic::EveryStep && result.failing > 0 && !result.step))
        return Message("check-broken/non-finite");
    switch (result.check.statistic) {
    case Statistic::EveryStep:
        return result.forgiven > 0 ? Message("outliers/beyond-allowance") : Message("outliers/any");
    case Statistic::FirstStep:
    case Statistic::LastStep:
        return Message("check-broken/one-step");
    case Statistic::MeanAbsDelta:
        return Message("check-broken/mean-delta");
    case Statistic::Mean:
    case Statistic::WindowMeans:
        return Message("check-broken/mean");
    case Statistic::Median:
        return Message("check-broken/median");
    case Statistic::PeakMemory:
        return result.check.isOfEachRank ? Message("check-broken/rank-memory") : Message("check-broken/memory");
    case Statistic::Speedup:
        break;
    }
    return Message("check-broken/speedup");
}

Message unmeasuredMessage(const CheckResult& result)
{
    if (result.outcome == Outcome::NoRepeats)
        return Message("check-not-run/no-repeats");
    if (result.outcome == Outcome::NoPoints)
        return Message("check-not-run/no-points");
    if (result.check.statistic == Statistic::PeakMemory)
        return Message("check-not-run/no-memory");
    return result.check.statistic == Statistic::Speedup ? Message("check-not-run/no-speed")
                                                        : Message("check-not-run/no-metric");
}

} // namespace

Check appliedTo(Check check, const std::string& comparedMetric)
{
    if (check.metric.empty() && readsSeries(check))
        check.metric = comparedMetric;
    if (check.absForLossesOnly && !metric::isLoss(check.metric))
        check.tolerance.abs = 0;
    check.absForLossesOnly = false;
    return check;
}

CheckResult runSeriesCheck(const Check& check, const MetricPair& pair, const NoiseFloor* noise)
{
    if (!pair.baseline)
        return {check, check.onlyIfLogged ? Outcome::NotApplicable : Outcome::NoMetric};
    const Step length = pair.baseline->steps.back();
    const StepRange range = rangeOf(check, pair);
    if (length > check.appliesUpToSteps.value_or(length)
        || (check.appliesAboveSteps && length <= *check.appliesAboveSteps)
        || (check.onlyIfLogged && indicesIn(pair.baseline->steps, range).empty()))
        return {check, Outcome::NotApplicable};
    if (!pair.candidate)
        return {check, Outcome::NoMetric};
    if (check.noiseFactor > 0 && (!noise || noise->steps.empty()))
        return {check, Outcome::NoRepeats};

    CheckResult result{check, Outcome::NoPoints};
    IndexRange indices = indicesIn(pair.aligned.steps, range);
    if (indices.empty())
        return result;
    if (check.statistic == Statistic::FirstStep)
        indices.end = indices.begin + 1;
    if (check.statistic == Statistic::LastStep)
        indices.begin = indices.end - 1;
    result.range = {pair.aligned.steps[indices.begin], pair.aligned.steps[indices.end - 1]};
    if (check.statistic == Statistic::WindowMeans) {
        checkWindowMeans(pair, indices, noise, result);
        return result;
    }
    const bool byPoint = check.statistic == Statistic::EveryStep || check.statistic == Statistic::FirstStep
                         || check.statistic == Statistic::LastStep;
    (byPoint ? checkPoints : checkSummary)(pair.aligned, indices, noise, result);
    return result;
}

CheckResult runRatioCheck(const Check& check, std::optional<double> ratio, bool baselineHasFigure)
{
    if (!ratio)
        return {check, check.onlyIfLogged && !baselineHasFigure ? Outcome::NotApplicable : Outcome::NoMetric};
    // A gate may demand an improvement, so `rel` may be negative here.
    constexpr double Rounding = 1e-12;
    const Side side = check.statistic == Statistic::Speedup ? Side::Below : check.side;
    const bool above = side != Side::Below && *ratio > 1 + check.tolerance.rel + Rounding;
    const bool below = side != Side::Above && *ratio < 1 - check.tolerance.rel - Rounding;
    return {.check = check,
            .outcome = above || below ? Outcome::Broken : Outcome::Held,
            .points = 1,
            .measuredRelative = *ratio - 1};
}

std::optional<Finding> findingOf(const CheckResult& result)
{
    if (result.outcome == Outcome::Held || result.outcome == Outcome::NotApplicable)
        return {};
    if (result.outcome != Outcome::Broken)
        return Finding{unmeasuredMessage(result).with("metric", result.check.metric), Severity::Warning};
    if (result.isWithinRounding) {
        return Finding{Message("coarse-rounding/breaks").with("metric", result.check.metric), Severity::Warning,
                       result.step};
    }
    return Finding{brokenMessage(result)
                       .with("metric", result.check.metric)
                       .with("failing", result.failing)
                       .with("points", result.points)
                       .with("forgiven", result.forgiven)
                       .with("delta", result.measured.value_or(0))
                       .with("relative", result.measuredRelative.value_or(0))
                       .with("ratio", 1 + result.measuredRelative.value_or(0))
                       .with("least", 1 - result.check.tolerance.rel)
                       .with("step", result.step.value_or(0)),
                   Severity::Error, result.step};
}

} // namespace lockstep
