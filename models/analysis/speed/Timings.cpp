#include "models/analysis/speed/Timings.h"

#include "models/analysis/Blocks.h"
#include "models/analysis/Quantile.h"
#include "models/analysis/speed/SteadySteps.h"
#include "models/run/LargeMemory.h"
#include "models/run/Recording.h"
#include "models/run/Workload.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace lockstep {
namespace {

constexpr std::size_t ShortWarmupRecords = 2;

/// The global batch at rising steps. What the step lines say counts before the config, which names only the
/// size that a ramp-up ends at.
class BatchSizes {
public:
    BatchSizes() = default;
    explicit BatchSizes(const Run& run)
        : m_size(positiveSetting(run, setting::GlobalBatch))
    {
        if (m_size && run.config.find(setting::GlobalBatch)->origin == Origin::User)
            return;
        for (const char* name : {"global batch size", "global_batch_size"}) {
            if (const Series* series = run.series(name); series && isSize(series->values.front())) {
                m_logged = series;
                m_size = series->values.front();
            }
        }
        if (m_logged && !firstWhere(m_logged->values, {0, m_logged->size()}, [size = *m_size](double value) {
                return value != size;
            }))
            m_logged = nullptr;
    }

    bool isKnown() const { return m_size.has_value(); }

    double at(Step step)
    {
        for (; m_logged && m_next < m_logged->size() && m_logged->steps[m_next] <= step; ++m_next) {
            if (isSize(m_logged->values[m_next]))
                m_size = m_logged->values[m_next];
        }
        return m_size.value_or(1);
    }

private:
    static bool isSize(double value) { return std::isfinite(value) && value >= 1; }

    std::optional<double> m_size;
    const Series* m_logged = nullptr;
    std::size_t m_next = 0;
};

std::vector<bool> markWarmup(const Run& run, const Series& series, int warmupSteps, Timings& timings)
{
    // A profiler has warmed up before it records.
    if (series.sourceKey == FromProfile)
        return std::vector<bool>(series.size());
    std::vector<Step> launches = run.resumeSteps;
    const Series* loss = run.series(metric::Loss);
    launches.push_back(loss ? std::min(loss->steps.front(), series.steps.front()) : series.steps.front());
    std::ranges::sort(launches);

    timings.shortWarmup = warmupSteps > 0 && series.steps.back() < launches.front() + warmupSteps;
    std::vector<bool> isWarmup(series.size());
    for (const Step launch : launches) {
        const std::size_t begin = series.steps.lowerBound(launch);
        const std::size_t end = timings.shortWarmup ? std::min(begin + ShortWarmupRecords, series.size())
                                                    : series.steps.lowerBound(launch + warmupSteps);
        if (begin < end)
            timings.warmup.push_back({launch, series.steps[end - 1]});
        for (std::size_t i = begin; i < end; ++i)
            isWarmup[i] = true;
    }
    return isWarmup;
}

/// A running mean says nothing of a part of the run. Its batch is the mean of those that it covers.
Timings lastOfRunningMean(Timings timings, const Series& series, std::optional<StepRange> range)
{
    Timings last{.origin = timings.origin, .knowsBatch = timings.knowsBatch, .isRunningMean = true};
    const bool coversRun = !range || (range->first <= series.steps.front() && range->last >= series.steps.back());
    if (!coversRun || timings.steady.empty())
        return last;
    last.steady = {timings.steady.back()};
    timings.steady.insert(timings.steady.end(), timings.warm.begin(), timings.warm.end());
    last.steady.back().batch = timings.meanMs() / timings.meanCost();
    return last;
}

/// The time beyond which a sampled step is a stall.
double stallLimit(const Series& series, bool isRate)
{
    std::vector<double> times;
    for (const double value : series.values) {
        if (std::isfinite(value) && value > 0)
            times.push_back(isRate ? 1 / value : value);
    }
    return times.empty() ? 0 : SampledStallRatio * quantileOf(times, 0.5);
}

/// Gives all but the steady records, which go to `takeSteady`.
template <typename Take>
Timings walkTimings(const Run& run, const Series& series, bool isRate, int warmupSteps, std::optional<StepRange> range,
                    Take takeSteady)
{
    BatchSizes batches = isRate ? BatchSizes() : BatchSizes(run);
    Timings timings{.knowsBatch = batches.isKnown()};
    if (!isRate && series.sourceKey == FromTimestamps)
        timings.origin = Timings::Origin::Timestamps;
    const std::vector<bool> isWarmup = markWarmup(run, series, warmupSteps, timings);

    const bool isSampled = series.averaging == SampledSteps;
    const bool coversInterval = isSampled || series.averaging.kind == Averaging::Kind::IntervalMean;
    const double stallMs = isSampled ? stallLimit(series, isRate) : std::numeric_limits<double>::infinity();
    for (const IndexRange part : blocksOf({0, series.size()})) {
        const auto values = valuesIn(series.values, part);
        const auto steps = valuesIn(series.steps, part);
        for (std::size_t i = 0; i < part.size(); ++i) {
            const bool isWarm = isWarmup[part.begin + i];
            if (!std::isfinite(values[i]) || values[i] <= 0 || (!isWarm && range && !range->contains(steps[i])))
                continue;
            const double ms = isRate ? 1 / values[i] : values[i];
            Step span = 1;
            if (coversInterval && ms <= stallMs) {
                // A gap as wide as the one before is no hole.
                const bool isUsual = i >= 2 && steps[i] - steps[i - 1] == steps[i - 1] - steps[i - 2];
                span = isUsual ? steps[i] - steps[i - 1] : recordSpan(series.steps, part.begin + i);
            }
            const Timing record{steps[i], ms, span, batches.at(steps[i])};
            if (isWarm)
                timings.warm.push_back(record);
            else
                takeSteady(record);
        }
    }
    return timings;
}

Timings timingsOf(const Run& run, std::string_view metricName, int warmupSteps, std::optional<StepRange> range)
{
    const Series* series = run.series(metricName);
    if (!series)
        return {};
    std::vector<Timing> steady;
    reserveLarge(steady, series->size());
    Timings timings = walkTimings(run, *series, metricName != metric::StepTimeMs, warmupSteps, range,
                                  [&steady](const Timing& record) { steady.push_back(record); });
    timings.steady = std::move(steady);
    if (series->averaging.kind == Averaging::Kind::RunningMean)
        return lastOfRunningMean(std::move(timings), *series, range);
    return timings;
}

template <typename Amount>
double msPer(const std::vector<Timing>& records, Amount amountOf)
{
    double ms = 0;
    double amount = 0;
    for (const Timing& record : records) {
        ms += record.totalMs();
        amount += amountOf(record);
    }
    return ms / amount;
}

} // namespace

double Timings::meanMs() const
{
    return msPer(steady, [](const Timing& record) { return record.steps; });
}

double Timings::meanCost() const
{
    return msPer(steady, [](const Timing& record) { return record.work(); });
}

Timings stepTimings(const Run& run, int warmupSteps, std::optional<StepRange> range)
{
    Timings timings = timingsOf(run, metric::StepTimeMs, warmupSteps, range);
    if (timings.steady.empty() && run.closingSpeed.contains(metric::StepTimeMs))
        return closingTimings(run, metric::StepTimeMs, range);
    return timings;
}

Timings stepTimingsInPieces(const Run& run, int warmupSteps, std::optional<StepRange> range, const TakeTimings& take)
{
    constexpr std::size_t PieceSize = 512;
    const Series* series = run.series(metric::StepTimeMs);
    std::vector<Timing> piece(PieceSize);
    std::size_t count = 0;
    Timings timings;
    if (series && series->averaging.kind != Averaging::Kind::RunningMean) {
        timings = walkTimings(run, *series, false, warmupSteps, range, [&](const Timing& record) {
            if (count == PieceSize) {
                take(piece);
                count = 0;
            }
            piece[count++] = record;
        });
    }
    if (count == 0) {
        timings = stepTimings(run, warmupSteps, range);
    } else {
        piece.resize(count);
        timings.steady = std::move(piece);
    }
    take(timings.steady);
    return timings;
}

Timings closingTimings(const Run& run, std::string_view metricName, std::optional<StepRange> range)
{
    const auto figure = run.closingSpeed.find(std::string(metricName));
    if (range || figure == run.closingSpeed.end())
        return {};
    const bool isTime = metricName == metric::StepTimeMs;
    const auto batch = isTime ? positiveSetting(run, setting::GlobalBatch) : std::nullopt;
    return {.origin = Timings::Origin::Closing,
            .steady = {{.ms = isTime ? figure->second : 1 / figure->second, .batch = batch.value_or(1)}},
            .knowsBatch = batch.has_value(),
            .isRunningMean = true};
}

Timings rateTimings(const Run& run, std::string_view metricName, int warmupSteps, std::optional<StepRange> range)
{
    return timingsOf(run, metricName, warmupSteps, range);
}

std::optional<double> meanRate(const Run& run, std::string_view metricName, int warmupSteps,
                               std::optional<StepRange> range)
{
    const Series* series = run.series(metricName);
    if (!series || series->averaging.kind == Averaging::Kind::RunningMean) {
        const Timings timings = rateTimings(run, metricName, warmupSteps, range);
        return timings.steady.empty() ? std::nullopt : std::optional(1 / timings.meanMs());
    }
    double ms = 0;
    double steps = 0;
    walkTimings(run, *series, true, warmupSteps, range, [&](const Timing& record) {
        ms += record.totalMs();
        steps += record.steps;
    });
    return steps == 0 ? std::nullopt : std::optional(1 / (ms / steps));
}

std::optional<double> positiveSetting(const Run& run, std::string_view key)
{
    const auto number = run.config.number(key);
    return number && *number > 0 ? number : std::nullopt;
}

} // namespace lockstep
