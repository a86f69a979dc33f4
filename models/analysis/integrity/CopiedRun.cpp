#include "models/analysis/Aligned.h"
#include "models/analysis/Quantile.h"
#include "models/analysis/diagnosis/Rounding.h"
#include "models/analysis/integrity/Integrity.h"
#include "models/analysis/integrity/Probes.h"
#include "models/run/TensorDump.h"
#include "models/run/Workload.h"

namespace lockstep {
namespace {

using namespace integrity;

/// Fewer different values than this could agree by chance, as the times of a steady run on a coarse timer do.
constexpr std::size_t FewestLevels = 5;
/// Of timings: a copy stays one when its warm-up or an odd record has been changed.
constexpr double LeastMatchingShare = 0.9;
/// Event files hold single-precision numbers.
constexpr double SinglePrecision = 1.2e-7;

/// One metric at the steps that both runs logged, with how far the logs' rounding could part equal values.
struct PairedValues : Aligned {
    diagnosis::Rounding baselineRounding;
    diagnosis::Rounding candidateRounding;

    static double errorOf(double value, const diagnosis::Rounding& rounding)
    {
        return rounding.unitAt(value) / 2 + SinglePrecision * std::abs(value);
    }
    double baselineError(std::size_t i) const { return errorOf(baseline[i], baselineRounding); }
    double candidateError(std::size_t i) const { return errorOf(candidate[i], candidateRounding); }

    /// As the coarser log would write them. Neighbours on one grid are not equal.
    bool isEqualAt(std::size_t i) const
    {
        return delta(i) == 0 || std::abs(delta(i)) <= std::max(baselineError(i), candidateError(i));
    }
};

/// Tells whether values vary enough for their agreement to mean something.
class Levels {
public:
    void add(double value, double leastDistance)
    {
        const auto isNear = [=](double level) { return std::abs(level - value) <= leastDistance; };
        if (!areEnough() && std::ranges::none_of(m_levels, isNear))
            m_levels.push_back(value);
    }
    bool areEnough() const { return m_levels.size() >= FewestLevels; }

private:
    std::vector<double> m_levels;
};

std::optional<PairedValues> pairedValuesOf(const Run& baseline, const Run& candidate, std::string_view metricName)
{
    const Series* first = baseline.series(metricName);
    const Series* second = candidate.series(metricName);
    // The timestamps speak for themselves.
    if (!first || !second || first->sourceKey == FromTimestamps || second->sourceKey == FromTimestamps)
        return {};
    PairedValues paired{align(*first, *second), diagnosis::Rounding(first->values),
                        diagnosis::Rounding(second->values)};
    return paired.matching == Matching::Direct && paired.size() > 0 ? std::optional(std::move(paired)) : std::nullopt;
}

bool areAllEqual(const PairedValues& losses)
{
    for (std::size_t i = 0; i < losses.size(); ++i) {
        const bool isNeitherFinite = !std::isfinite(losses.baseline[i]) && !std::isfinite(losses.candidate[i]);
        if (losses.isFinite(i) ? !losses.isEqualAt(i) : !isNeitherFinite)
            return false;
    }
    return true;
}

/// The candidate's lead over the baseline, if it is one number at every step but for rounding.
std::optional<double> constantOffset(const PairedValues& losses)
{
    // Honest runs on the same batches rise and fall alike too, so the curve has to move far more than the offset may.
    constexpr double LeastMovement = 30;
    double least = -HUGE_VAL;
    double most = HUGE_VAL;
    double sum = 0;
    std::size_t count = 0;
    std::size_t apart = 0;
    Levels levels;
    for (std::size_t i = 0; i < losses.size(); ++i) {
        if (!losses.isFinite(i))
            continue;
        const double error = std::max(losses.baselineError(i), losses.candidateError(i));
        least = std::max(least, losses.delta(i) - error);
        most = std::min(most, losses.delta(i) + error);
        if (least > most)
            return {};
        levels.add(losses.baseline[i], LeastMovement * error);
        sum += losses.delta(i);
        ++count;
        apart += !losses.isEqualAt(i);
    }
    return levels.areEnough() && apart == count ? std::optional(sum / static_cast<double>(count)) : std::nullopt;
}

/// How many of the candidate's timings are the baseline's times `factor`; 0 unless that is nearly all of them.
std::size_t countMatching(const PairedValues& timings, double factor)
{
    std::size_t matching = 0;
    const double needed = LeastMatchingShare * static_cast<double>(timings.size());
    Levels levels;
    for (std::size_t i = 0; i < timings.size() && static_cast<double>(matching + timings.size() - i) >= needed; ++i) {
        if (!timings.isFinite(i))
            continue;
        const double slack = factor * timings.baselineError(i) + timings.candidateError(i);
        if (factor == 1 ? timings.isEqualAt(i)
                        : std::abs(timings.candidate[i] - factor * timings.baseline[i]) <= slack) {
            ++matching;
            // A factor is fitted and its slack is wider, so it takes more to be telling.
            levels.add(timings.candidate[i], factor == 1 ? slack / 2 : 3 * slack);
        }
    }
    return static_cast<double>(matching) >= needed && levels.areEnough() ? matching : 0;
}

/// The middle of the candidate's timings over the baseline's.
double usualFactor(const Aligned& values)
{
    std::vector<double> ratios;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (values.isFinite(i) && values.baseline[i] > 0)
            ratios.push_back(values.candidate[i] / values.baseline[i]);
    }
    return ratios.empty() ? 1 : quantileOf(ratios, 0.5);
}

/// By whatever path or link it was reached.
bool isOneFile(const Source& first, const Source& second)
{
    if (first.pastedText || second.pastedText || first.members != second.members)
        return false;
    std::error_code error;
    return first.path == second.path
           || (first.size == second.size && first.modified == second.modified
               && std::filesystem::equivalent(first.path, second.path, error));
}

bool areFromOneFile(const Run& baseline, const Run& candidate)
{
    if (baseline.sources.empty() || candidate.sources.empty() || baseline.placeInFile != candidate.placeInFile)
        return false;
    // One log may also hold several attempts, and be read in several ways.
    for (const char* name : {metric::Loss, metric::StepTimeMs, metric::SamplesPerS, metric::EvalLoss}) {
        const Series* first = baseline.series(name);
        const Series* second = candidate.series(name);
        if (!first || !second)
            continue;
        const Position& one = first->positions.back();
        const Position& other = second->positions.back();
        return first->sourceKey == second->sourceKey && one.offset == other.offset && one.line == other.line
               && one.source < baseline.sources.size() && other.source < candidate.sources.size()
               && isOneFile(baseline.sources[one.source], candidate.sources[other.source]);
    }
    return false;
}

/// The name of the first timings that are the same in both.
std::optional<std::string_view> sharedTimings(const Run& baseline, const Run& candidate)
{
    for (const std::string_view name : TimingNames) {
        if (const auto timings = pairedValuesOf(baseline, candidate, name); timings && countMatching(*timings, 1) > 0)
            return name;
    }
    return {};
}

MaybeFinding findCopiedTimings(const Run& baseline, const Run& candidate, std::size_t losses)
{
    for (const std::string_view name : TimingNames) {
        const auto timings = pairedValuesOf(baseline, candidate, name);
        if (!timings)
            continue;
        if (const std::size_t matching = countMatching(*timings, 1); matching > 0) {
            Message message = baseline.format == candidate.format ? Message("copied-run/timings")
                                                                  : Message("copied-run/formats")
                                                                        .with("baseline", baseline.format)
                                                                        .with("candidate", candidate.format);
            return warning(std::move(message).with("count", losses).with("metric", name).with("timed", matching));
        }
        const double factor = usualFactor(*timings);
        if (name != WallTime && countMatching(*timings, factor) > 0) {
            return warning(
                Message("copied-run/scaled").with("count", losses).with("metric", name).with("ratio", factor), {},
                factor);
        }
    }
    return {};
}

} // namespace

std::optional<Finding> findCopy(const Run& baseline, const Run& candidate)
{
    if (areFromOneFile(baseline, candidate))
        return warning(Message("copied-run/same-file").with("file", candidate.sources.front().fileName()));
    if (baseline.dump && candidate.dump
        && isOneFile(baseline.dump->parts.front().source, candidate.dump->parts.front().source))
        return warning(Message("copied-run/dump"));
    const auto losses = pairedValuesOf(baseline, candidate, metric::Loss);
    const std::size_t count = losses ? losses->size() : 0;
    const bool areEqual = losses && areAllEqual(*losses);
    if (auto whole = areEqual ? findCopiedTimings(baseline, candidate, count) : std::nullopt)
        return whole;
    const auto offset = losses && !areEqual ? constantOffset(*losses) : std::nullopt;
    const bool lacksLoss = !baseline.series(metric::Loss) || !candidate.series(metric::Loss);
    if (const auto name = offset || lacksLoss ? sharedTimings(baseline, candidate) : std::nullopt)
        return warning(Message("copied-run/only-timings").with("metric", *name), {}, offset);
    if (auto part = findCopiedPart(baseline, candidate))
        return part;
    if (offset)
        return warning(Message("copied-run/offset").with("offset", *offset).with("count", count), {}, offset);
    return {};
}

} // namespace lockstep
