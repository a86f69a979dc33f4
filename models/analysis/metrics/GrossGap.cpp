#include "models/analysis/metrics/GrossGap.h"

#include "models/analysis/LossScaler.h"
#include "models/analysis/Quantile.h"
#include "models/analysis/metrics/Globs.h"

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
};

std::vector<GapTest> gapTestsFor(std::size_t count, bool isEvaluation)
{
    constexpr std::size_t FewestLasting = 5;
    constexpr std::size_t FewestAtEnd = 3;
    constexpr std::size_t FewestPassing = 8;
    std::vector<GapTest> tests;
    if (count >= FewestLasting) {
        tests.push_back({{0, count}, 5, 0.01});
        tests.push_back({{count - std::max(FewestLasting, count / 4), count}, 5, 0.01});
    }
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

/// Whether `own` is several times `other` at these points, or as small a part of it, and the spreads are well apart.
bool leavesCurve(const std::vector<double>& own, const std::vector<double>& other, const GapTest& test)
{
    // What the other run does a little earlier or later is no gap.
    const std::size_t reach = other.size() / 10;
    const IndexRange nearby{test.points.begin - std::min(test.points.begin, reach),
                            std::min(test.points.end + reach, other.size())};
    const Spread ours = spreadIn(own, test.points);
    const Spread theirs = spreadIn(other, nearby);
    const auto dwarfs = [&](const Spread& large, const Spread& small) {
        const bool isOpposite = large.nearest() > 0 && small.nearest() > 0 && large.middle * small.middle < 0;
        const bool isMultiple = std::abs(large.middle) > test.factor * std::abs(small.middle)
                                && large.nearest() > test.factor / 2 * small.furthest();
        return isMultiple || (isOpposite && large.nearest() > test.factor * (small.high - small.low));
    };
    if (!dwarfs(ours, theirs) && !dwarfs(theirs, ours))
        return false;
    // Near a curve's way through zero, or at the end of its way there, any two values are far apart as a ratio.
    const Spread whole = spreadIn(other, {0, other.size()});
    const double usual = whole.low < 0 && whole.high > 0 ? whole.high - whole.low : std::abs(whole.middle) / 2;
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
        if (std::abs(sample.candidate[i] - sample.baseline[i]) > larger / 2)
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

/// One log may give a share in percent.
bool isShareAndPercentage(double first, double second)
{
    const double larger = std::max(first, second);
    return larger <= 100 && std::abs(larger - 100 * std::min(first, second)) < 0.15 * larger;
}

std::optional<Finding> grossGapIn(const std::string& name, const CurveSample& sample, double negligibleNorm)
{
    const bool isEvaluation = metric::hasWord(name, {"eval", "val", "valid", "validation", "test"});
    // Two constants are settings or labels.
    if (!isEvaluation && isConstantCurve(sample.baseline) && isConstantCurve(sample.candidate))
        return {};
    const bool isNorm = metric::mentions(name, "norm");
    for (GapTest test : gapTestsFor(sample.steps.size(), isEvaluation)) {
        if (isNorm)
            test.leastGap = negligibleNorm;
        if (!leavesCurve(sample.candidate, sample.baseline, test)
            && !leavesCurve(sample.baseline, sample.candidate, test))
            continue;
        const double before = spreadIn(sample.baseline, test.points).middle;
        const double after = spreadIn(sample.candidate, test.points).middle;
        if (!isNorm && isShareAndPercentage(before, after))
            return {};
        if (name == metric::GradNorm && staysAtLimit(before < after ? sample.baseline : sample.candidate, test.points))
            continue;
        const Step first = sample.steps[test.points.begin];
        Message message = test.points.size() == 1 ? Message("far-off/result") : Message("far-off/gross");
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
        if (!other || series.empty() || dealtWith.contains(name) || isBookkeeping(baseline, name))
            continue;
        const Aligned aligned = align(series, *other);
        const CurveSample sample = sampleOfCurve(aligned, indicesIn(aligned.steps, steps));
        if (aligned.matching == Matching::Unmatchable || !hasPointApart(sample) || isLeftToChance(baseline, name))
            continue;
        auto gap = grossGapIn(name, sample, negligibleNorm);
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
