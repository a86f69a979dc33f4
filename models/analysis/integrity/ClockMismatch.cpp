#include "models/analysis/Aligned.h"
#include "models/analysis/Quantile.h"
#include "models/analysis/integrity/Probes.h"
#include "models/run/Ranges.h"

namespace lockstep::integrity {
namespace {

/// A step's timer may leave out the loading of data and the logging itself.
constexpr double LeastGapOfMeans = 0.1;
/// One step's time says less of the steps that were not logged.
constexpr double LeastGapOfSamples = 0.3;
/// What printing a record may cost, however short the steps are.
constexpr double LoggingSeconds = 0.02;

/// From one stamped record to the next, in seconds.
struct Interval {
    StepRange steps;
    double claimed = 0;
    double elapsed = 0;
    bool hasEvaluation = false;
};

struct Totals {
    std::size_t intervals = 0;
    std::size_t stretches = 0; ///< of intervals in a row; a coarse clock errs once for each
    StepRange range;
    Step steps = 0;
    double claimed = 0;
    double elapsed = 0;

    void add(const Interval& interval)
    {
        stretches += intervals == 0 || range.last != interval.steps.first;
        range = {intervals == 0 ? interval.steps.first : range.first, interval.steps.last};
        ++intervals;
        steps += interval.steps.last - interval.steps.first;
        claimed += interval.claimed;
        elapsed += interval.elapsed;
    }
};

/// The clock's resolution in seconds.
double tickOf(const Series& clock)
{
    for (const double tick : {60.0, 1.0}) {
        if (std::ranges::all_of(clock.values, [tick](double time) {
                return std::isfinite(time) && std::trunc(time / tick) * tick == time;
            }))
            return tick;
    }
    return 0.01;
}

/// Without warm-up, restarts and holes.
std::vector<Interval> intervalsOf(const Run& run, const Series& times, const Series& clock, int warmupSteps)
{
    std::vector<Step> launches = run.resumeSteps;
    std::ranges::sort(launches);
    auto nextLaunch = launches.begin();
    Step warmUntil = times.steps.front() + warmupSteps - 1;
    const Series* evalLoss = run.series(metric::EvalLoss);
    const std::vector<Step> evaluations = evalLoss ? evalLoss->steps.toVector() : std::vector<Step>();

    std::vector<Interval> intervals;
    intervals.reserve(times.size());
    std::optional<double> before;
    std::size_t stamp = 0;
    std::size_t evaluation = 0;
    StepRange steps{times.steps.front(), times.steps.front()};
    for (std::size_t i = 0; i < times.size(); ++i) {
        const Step spanBefore = steps.last - steps.first;
        steps = {steps.last, times.steps[i]};
        for (; nextLaunch != launches.end() && *nextLaunch <= steps.last; ++nextLaunch)
            warmUntil = std::max(steps.last, *nextLaunch + warmupSteps - 1);
        while (stamp + 1 < clock.size() && clock.steps[stamp] < steps.last)
            ++stamp;
        while (evaluation < evaluations.size() && evaluations[evaluation] < steps.first)
            ++evaluation;
        const auto now = clock.steps[stamp] == steps.last ? std::optional(clock.values[stamp]) : std::nullopt;
        if (before && now && steps.first >= warmUntil) {
            const Step span = steps.last - steps.first;
            const Interval interval{steps, times.values[i] * span / 1000, *now - *before,
                                    evaluation < evaluations.size() && evaluations[evaluation] <= steps.last};
            // A clock that is set back, or that starts again at midnight, measures nothing.
            if (interval.claimed > 0 && std::isfinite(interval.claimed + interval.elapsed) && interval.elapsed >= 0
                && (span == spanBefore || !isWider(span, recordSpan(times.steps, i))))
                intervals.push_back(interval);
        }
        before = now;
    }
    return intervals;
}

/// Without the intervals that hold an evaluation or take much longer than the usual one, as for a checkpoint.
Totals totalsWithoutPauses(const std::vector<Interval>& intervals, double tick)
{
    auto ratios = mapped(intervals, [](const Interval& interval) { return interval.elapsed / interval.claimed; });
    const double usual = std::max(1.0, quantileOf(ratios, 0.25));
    Totals totals;
    for (const Interval& interval : intervals) {
        if (!interval.hasEvaluation && interval.elapsed <= 1.1 * usual * interval.claimed + 2 * tick)
            totals.add(interval);
    }
    return totals;
}

Finding findingOf(Message message, const Totals& totals)
{
    const double ratio = totals.elapsed / totals.claimed;
    return warning(std::move(message)
                       .with("claimed", 1000 * totals.claimed / totals.steps)
                       .with("elapsed", 1000 * totals.elapsed / totals.steps)
                       .with("ratio", ratio)
                       .with("first", totals.range.first)
                       .with("last", totals.range.last),
                   totals.range.first, ratio);
}

} // namespace

MaybeFinding findClockMismatch(const Run& run, int warmupSteps)
{
    const Series* times = run.series(metric::StepTimeMs);
    const Series* clock = run.series(WallTime);
    if (!times || !clock || times->averaging.kind == Averaging::Kind::RunningMean)
        return {};
    const std::vector<Interval> intervals = intervalsOf(run, *times, *clock, warmupOf(*times, warmupSteps));
    // Steps that are fractions of an epoch don't count what was timed.
    const Step spacing = loggingInterval(times->steps);
    if (intervals.size() < FewestRecords || spacing != std::floor(spacing))
        return {};

    const bool timesEveryStep = times->averaging.kind == Averaging::Kind::IntervalMean || spacing == 1;
    const double leastRatio = 1 + (timesEveryStep ? LeastGapOfMeans : LeastGapOfSamples);
    const double tick = tickOf(*clock);
    const auto clockError = [tick](const Totals& totals) { return tick * static_cast<double>(totals.stretches); };

    const Totals steady = totalsWithoutPauses(intervals, tick);
    const double allowed = leastRatio * steady.claimed + LoggingSeconds * static_cast<double>(steady.intervals);
    if (steady.intervals >= FewestRecords && steady.elapsed - clockError(steady) > allowed)
        return findingOf(Message("timing-mismatch/clock-slower"), steady);

    // Pauses only add to the time that passed, so here they need no allowance.
    Totals all;
    for (const Interval& interval : intervals)
        all.add(interval);
    if (all.elapsed > 0 && all.claimed > leastRatio * (all.elapsed + clockError(all)))
        return findingOf(Message("timing-mismatch/clock-faster"), all);
    return {};
}

} // namespace lockstep::integrity
