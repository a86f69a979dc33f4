#include "models/analysis/metrics/GrossGap.h"

#include "models/analysis/Blocks.h"
#include "models/analysis/LossScaler.h"
#include "models/analysis/Quantile.h"
#include "models/analysis/metrics/Globs.h"
#include "models/analysis/metrics/Reinforcement.h"
#include "models/analysis/metrics/SideFigures.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

namespace lockstep {
namespace {

/// The points at which both runs are finite: the last few, and an even sample of the rest.
struct CurveSample {
    std::vector<Step> steps;
    std::vector<double> baseline;
    std::vector<double> candidate;
};

CurveSample sampleOfCurve(const Aligned& aligned, IndexRange indices)
{
    constexpr std::size_t MostPoints = 200;
    constexpr std::size_t LastPoints = 4;
    const std::size_t stride = 1 + indices.size() / MostPoints;
    const std::size_t tail = indices.end - std::min(indices.size(), LastPoints);
    CurveSample sample;
    for (std::size_t i = indices.begin; i < indices.end; i = i < tail ? std::min(i + stride, tail) : i + 1) {
        if (aligned.isFinite(i)) {
            sample.steps.push_back(aligned.steps[i]);
            sample.baseline.push_back(aligned.baseline[i]);
            sample.candidate.push_back(aligned.candidate[i]);
        }
    }
    return sample;
}

/// Where most of a curve's values lie.
struct Spread {
    double low = 0;
    double middle = 0;
    double high = 0;

    double furthest() const { return std::max(std::abs(low), std::abs(high)); }
    double nearest() const { return std::max({low, -high, 0.0}); }
};

Spread spreadIn(const std::vector<double>& values, IndexRange indices)
{
    const auto part = std::span(values).subspan(indices.begin, indices.size());
    std::vector<double> copy(part.begin(), part.end());
    return {quantileOf(copy, 0.1), quantileOf(copy, 0.5), quantileOf(copy, 0.9)};
}

/// Some points of a sample, and how far apart the runs must be there. The fewer the points, the further.
struct GapTest {
    IndexRange points;
    double factor = 0;
    double leastGap = 0; ///< since shares and divergences near zero are mostly chance
    /// With a factor that chance could reach: how many of the baseline's spreads must lie between the two runs'.
    std::optional<double> spreads;
};

constexpr std::size_t FewestLasting = 5;

std::vector<GapTest> lastingTestsFor(std::size_t count, GapTest test)
{
    if (count < FewestLasting)
        return {};
    std::vector<GapTest> tests(2, test);
    tests[0].points = {0, count};
    tests[1].points = {count - std::max(FewestLasting, count / 4), count};
    return tests;
}

std::vector<GapTest> gapTestsFor(std::size_t count, bool isEvaluation)
{
    constexpr std::size_t FewestAtEnd = 3;
    constexpr std::size_t FewestPassing = 8;
    std::vector<GapTest> tests = lastingTestsFor(count, {.factor = 5, .leastGap = 0.01});
    const std::size_t length = std::max(FewestPassing, count / 10);
    for (std::size_t begin = 0; begin + length <= count; begin += length / 2)
        tests.push_back({{begin, begin + length}, 10, 0.1});
    if (count >= FewestAtEnd)
        tests.push_back({{count - FewestAtEnd, count}, 10, 0.1});
    // One evaluation stands for many batches, and the last is the run's result.
    if (isEvaluation)
        tests.push_back({{count - 1, count}, 5, 0.2});
    return tests;
}

bool dwarfs(const Spread& large, const Spread& small, double factor)
{
    const bool isOpposite = large.nearest() > 0 && small.nearest() > 0 && large.middle * small.middle < 0;
    const bool isMultiple =
        std::abs(large.middle) > factor * std::abs(small.middle) && large.nearest() > factor / 2 * small.furthest();
    return isMultiple || (isOpposite && large.nearest() > factor * (small.high - small.low));
}

bool liesBeyondNoise(const Spread& ours, const Spread& theirs, const GapTest& test)
{
    const auto [smaller, larger] = std::minmax({std::abs(ours.middle), std::abs(theirs.middle)});
    const double between = std::max(ours.low - theirs.high, theirs.low - ours.high);
    return theirs.middle != 0 && larger > test.factor * smaller && between > *test.spreads * (theirs.high - theirs.low);
}

/// Whether `own` is the test's factor from `other` at its points, either way, and the spreads are well apart.
bool leavesCurve(const std::vector<double>& own, const std::vector<double>& other, const GapTest& test)
{
    // What the other run does a little earlier or later is no gap.
    const std::size_t reach = other.size() / 10;
    const IndexRange nearby{test.points.begin - std::min(test.points.begin, reach),
                            std::min(test.points.end + reach, other.size())};
    const Spread ours = spreadIn(own, test.points);
    const Spread theirs = spreadIn(other, nearby);
    if (test.spreads ? !liesBeyondNoise(ours, theirs, test)
                     : !dwarfs(ours, theirs, test.factor) && !dwarfs(theirs, ours, test.factor))
        return false;
    // Near a curve's way through zero, or at the end of its way there, any two values are far apart as a ratio.
    const Spread whole = spreadIn(other, {0, other.size()});
    const double usual =
        whole.low < 0 && whole.high > 0 ? whole.high - whole.low : std::abs(whole.middle) / (test.spreads ? 5 : 2);
    return std::abs(ours.middle - theirs.middle) > std::max(test.leastGap, usual);
}

bool isConstantCurve(const std::vector<double>& values)
{
    return std::ranges::min(values) == std::ranges::max(values);
}

/// Most curves have no such point, which spares them the tests.
bool hasPointApart(const CurveSample& sample)
{
    for (std::size_t i = 0; i < sample.steps.size(); ++i) {
        const double larger = std::max(std::abs(sample.baseline[i]), std::abs(sample.candidate[i]));
        if (std::abs(sample.candidate[i] - sample.baseline[i]) > larger / 5)
            return true;
    }
    return false;
}

/// The whole model's norm may be logged after clipping, and so stay at its limit, or as 0 for "not measured".
bool staysAtLimit(const std::vector<double>& norms, IndexRange points)
{
    const double highest = std::ranges::max(norms);
    return highest == 0 || spreadIn(norms, points).middle > 0.995 * highest;
}

bool isPolicySign(const Run& run, const std::string& name)
{
    return std::ranges::count(run.policySigns, name) > 0;
}

/// The tests that hold a curve nearer than fivefold, as far as it is steady.
std::vector<GapTest> nearTestsFor(const Run& run, const std::string& name, const CurveSample& sample)
{
    using metric::hasWord;
    const std::size_t count = sample.steps.size();
    // Other seeds stay well within these.
    if (isPolicySign(run, name))
        return lastingTestsFor(count, {.factor = hasWord(name, {"length", "len", "tokens"}) ? 1.5 : 3, .spreads = 0});
    // These have limits of their own.
    if (isGradNorm(name) || metric::isLoss(name) || std::ranges::count(run.accuracies, name) > 0)
        return {};
    // What is apart from the start may be a speed under a name that isn't known.
    const bool startsAlike = std::abs(relativeDelta(sample.baseline.front(), sample.candidate.front())) < 0.02;
    if (!startsAlike && !hasWord(name, {"norm", "rms", "logit", "logits", "entropy", "corr", "correlation", "cosine"}))
        return {};
    return lastingTestsFor(count, {.factor = run.rewards.empty() ? 1.25 : 1.5, .leastGap = 0.01, .spreads = 3});
}

std::optional<Finding> grossGapIn(const Run& run, const std::string& name, const CurveSample& sample,
                                  double negligibleNorm)
{
    const bool isEvaluation = namesEvaluation(name);
    const bool isOfPolicy = isPolicySign(run, name);
    // Two constants are settings or labels.
    if (!isEvaluation && !isOfPolicy && isConstantCurve(sample.baseline) && isConstantCurve(sample.candidate))
        return {};
    const bool isNorm = metric::mentions(name, "norm");
    std::vector<GapTest> tests = nearTestsFor(run, name, sample);
    std::ranges::copy(gapTestsFor(sample.steps.size(), isEvaluation), std::back_inserter(tests));
    for (GapTest test : tests) {
        if (isNorm)
            test.leastGap = negligibleNorm;
        if (!leavesCurve(sample.candidate, sample.baseline, test)
            && (test.spreads || !leavesCurve(sample.baseline, sample.candidate, test)))
            continue;
        const double before = spreadIn(sample.baseline, test.points).middle;
        const double after = spreadIn(sample.candidate, test.points).middle;
        if (!isNorm && !isOfPolicy && isShareAndPercentage(before, after))
            return {};
        if (name == metric::GradNorm && staysAtLimit(before < after ? sample.baseline : sample.candidate, test.points))
            continue;
        const Step first = sample.steps[test.points.begin];
        Message message = test.points.size() == 1 ? Message("far-off/result")
                          : isOfPolicy            ? Message("far-off/policy")
                                                  : Message("far-off/gross");
        return Finding{std::move(message)
                           .with("metric", name)
                           .with("first", first)
                           .with("last", sample.steps[test.points.end - 1])
                           .with("baseline", before)
                           .with("candidate", after),
                       Severity::Warning, first};
    }
    return {};
}

/// The least and the largest magnitude of the finite values.
std::pair<double, double> magnitudesIn(const Column<double>& values)
{
    std::pair<double, double> range{HUGE_VAL, 0};
    for (const IndexRange part : blocksOf({0, values.size()})) {
        for (const double value : valuesIn(values, part)) {
            if (std::isfinite(value))
                range = {std::min(range.first, std::abs(value)), std::max(range.second, std::abs(value))};
        }
    }
    return range;
}

/// Single records at which the candidate is a hundred times beyond all that the baseline ever logs, up or down.
std::optional<Finding> strayRecordsIn(const Run& candidate, const std::string& name, const Aligned& aligned,
                                      IndexRange indices, const CurveSample& sample)
{
    constexpr double Times = 100;
    constexpr std::size_t FewestRepeated = 3;
    const auto [least, most] = magnitudesIn(aligned.baseline);
    const double above = std::max(Times * most, 1.0);
    const double below = least / Times;
    const auto isStray = [=](double value) { return std::abs(value) > above || std::abs(value) < below; };
    if (most == 0 || !firstWhere(aligned.candidate, indices, isStray))
        return {};
    // Curves that are apart as wholes may be in other units, and have tests of their own.
    const double usual = std::abs(spreadIn(sample.baseline, {0, sample.steps.size()}).middle);
    if (std::abs(spreadIn(sample.candidate, {0, sample.steps.size()}).middle) > 2 * usual)
        return {};
    // A batch may give no gradient, and a curve that comes near zero may reach it, as may a rare success.
    const bool isRare = usual < 0.03 && std::ranges::count(candidate.accuracies, name) > 0;
    const bool staysUp = !isGradNorm(name) && !isRare && least > usual / 10;
    const LossScaler scaler(candidate, candidate.metrics);
    std::vector<std::size_t> strays;
    bool spikes = false;
    for (std::size_t i = indices.begin; i < indices.end; ++i) {
        if (!aligned.isFinite(i) || !isStray(aligned.candidate[i])
            || scaler.skipped({aligned.steps[i], aligned.steps[i]}))
            continue;
        const bool isSpike = std::abs(aligned.candidate[i]) > above;
        if (isSpike || (staysUp && std::abs(aligned.baseline[i]) > usual / 2))
            strays.push_back(i);
        spikes = spikes || isSpike;
    }
    // One of a policy's samples can make a spike.
    if (strays.size() < (spikes && candidate.rewards.empty() ? 1 : FewestRepeated))
        return {};
    const Step step = aligned.steps[strays.front()];
    return Finding{Message("far-off/records")
                       .with("metric", name)
                       .with("step", step)
                       .with("baseline", aligned.baseline[strays.front()])
                       .with("candidate", aligned.candidate[strays.front()]),
                   Severity::Warning, step};
}

/// Honest runs differ in which expert a router favours, and in the extremes among a policy's samples.
bool isLeftToChance(const Run& run, const std::string& name)
{
    const bool isOfOneExpert =
        metric::mentions(name, "expert") && name.find_first_of("0123456789") != std::string::npos;
    return isOfOneExpert || (!run.rewards.empty() && metric::hasWord(name, {"min", "max", "best", "worst", "std"}));
}

std::set<std::string> curvesDealtWith(const Comparison& comparison)
{
    // The learning rate has a test of its own, which knows schedules.
    std::set<std::string> names{metric::Lr};
    for (const CheckResult& result : comparison.checks)
        names.insert(result.check.metric);
    for (const Finding& finding : comparison.findings) {
        if (finding.severity == Severity::Info)
            continue;
        if (finding.code() == "scale-factor")
            names.insert(metric::GradNorm);
        for (const auto& [key, value] : finding.message.arguments()) {
            const auto* text = std::get_if<std::string>(&value);
            if (text && (key == "metric" || key == "norm"))
                names.insert(*text);
        }
    }
    return names;
}

} // namespace

std::optional<Finding> grossGap(const Run& baseline, const Run& candidate, StepRange steps,
                                const Comparison& comparison)
{
    const std::set<std::string> dealtWith = curvesDealtWith(comparison);
    const double negligibleNorm = negligibleGradient(baseline);
    std::optional<Finding> first;
    for (const auto& [name, series] : baseline.metrics) {
        const Series* other = candidate.series(name);
        // A reward is checked by its means, in which a few records are lost.
        const bool isChecked = dealtWith.contains(name);
        if (!other || series.empty() || (isChecked && !isRewardOf(baseline, name)) || isBookkeeping(baseline, name))
            continue;
        const Aligned aligned = align(series, *other);
        const IndexRange indices = indicesIn(aligned.steps, steps);
        const CurveSample sample = sampleOfCurve(aligned, indices);
        if (aligned.matching == Matching::Unmatchable || sample.steps.empty() || isLeftToChance(baseline, name))
            continue;
        auto gap =
            !isChecked && hasPointApart(sample) ? grossGapIn(baseline, name, sample, negligibleNorm) : std::nullopt;
        if (!gap)
            gap = strayRecordsIn(candidate, name, aligned, indices, sample);
        if (gap && (!first || gap->step < first->step))
            first = std::move(gap);
    }
    return first;
}

double negligibleGradient(const Run& run)
{
    constexpr double AlwaysNegligible = 1e-7;
    constexpr double ShareOfUsual = 1e-3;
    std::vector<double> norms;
    for (const auto& [name, series] : run.metrics) {
        if (!series.empty() && isGradNorm(name) && std::isfinite(series.values[series.size() / 2]))
            norms.push_back(series.values[series.size() / 2]);
    }
    return norms.empty() ? AlwaysNegligible : std::max(AlwaysNegligible, ShareOfUsual * quantileOf(norms, 0.5));
}

} // namespace lockstep
