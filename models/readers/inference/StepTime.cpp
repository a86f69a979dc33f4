#include "models/readers/inference/StepTime.h"

#include "models/readers/assemble/Assembler.h"
#include "models/readers/assemble/PatternList.h"
#include "models/readers/inference/Doubts.h"
#include "models/readers/inference/Weights.h"

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

struct TimeReading {
    TimeSpan span = TimeSpan::OneStep;
    double factor = 1; ///< on top of the field's own
    double typicalMs = 0;
    double score = 0;
};

/// What the rest of the log says of the step time.
struct Witness {
    const Series* series = nullptr;
    double typicalMs = 0;
};

/// The median of what is positive at a few dozen evenly spread indices, or 0.
template <typename ValueAt>
double typical(std::size_t size, ValueAt valueAt)
{
    constexpr std::size_t Samples = 63;
    std::vector<double> values;
    for (std::size_t i = 0, count = std::min(size, Samples); i < count; ++i) {
        if (const double value = valueAt(i * size / count); std::isfinite(value) && value > 0)
            values.push_back(value);
    }
    std::ranges::sort(values);
    return values.empty() ? 0 : values[(values.size() - 1) / 2];
}

double typicalValue(const Series& series)
{
    return typical(series.size(), [&](std::size_t i) { return series.values[i]; });
}

/// How much a total grows with each step, over stretches that are long enough for its rounding not to matter.
double paceOf(const Series& total, double leastGrowth)
{
    return typical(total.size(), [&](std::size_t from) {
        for (std::size_t to = from + 1; to < total.size(); to += to - from) {
            if (const double growth = total.values[to] - total.values[from]; growth >= leastGrowth || growth < 0)
                return growth / (total.steps[to] - total.steps[from]);
        }
        return 0.0;
    });
}

Series perStep(const Series& logged, const TimeReading& reading, std::span<const Step> resumes)
{
    if (reading.span == TimeSpan::OneStep)
        return scaled(logged, reading.factor);
    const bool isTotal = reading.span == TimeSpan::SinceLaunch;
    Series times{logged.sourceKey, {Averaging::Kind::IntervalMean}};
    if (!logged.empty() && logged.steps.front() == 1 && logged.values.front() > 0)
        times.append(1, logged.values.front() * reading.factor, logged.positions.front());
    for (std::size_t from = 0, to = 1; to < logged.size(); ++to) {
        const double spent = logged.values[to] - (isTotal ? logged.values[from] : 0);
        // A total in hours stands still for some records, which then share its next rise.
        if (isTotal && spent == 0)
            continue;
        const double ms = spent * reading.factor / (logged.steps[to] - logged.steps[from]);
        const bool isKnown = spent >= 0 && !std::ranges::binary_search(resumes, logged.steps[to]);
        for (std::size_t i = from + 1; isKnown && i <= to; ++i)
            times.append(logged.steps[i], ms, logged.positions[i]);
        from = to;
    }
    return times;
}

Witness clockOf(const Run& run)
{
    const Series* clock = run.series(WallTimeMetric);
    if (!clock)
        return {};
    // Longer stretches take in more pauses, such as evaluations.
    const bool hasFractions = clock->values.back() != std::trunc(clock->values.back());
    return {clock, 1000 * paceOf(*clock, hasFractions ? 1 : 8)};
}

/// Another time that says what it is, such as one in steps per second.
Witness otherTimeOf(const Run& run, const DescribedField& field, const FieldChoice& choice)
{
    for (std::size_t i = 0; i < choice.fields.size(); ++i) {
        const DescribedField& other = choice.fields[i];
        const Series* series = run.series(choice.meanings[i].metric);
        const bool isClear =
            other.meaning.reciprocal || (other.meaning.score > VagueTimeScore && !other.meaning.unitIsAssumed);
        if (&other != &field && other.is(metric::StepTimeMs) && isClear && series && typicalValue(*series) > 0)
            return {series, other.meaning.convert(typicalValue(*series))};
    }
    return {};
}

Witness rateOf(const Run& run)
{
    const double batch = run.config.number(setting::GlobalBatch).value_or(0);
    const double tokens = batch * run.config.number(setting::SeqLen).value_or(0);
    for (const auto& [name, work] : {std::pair(metric::SamplesPerS, batch), {metric::TokensPerS, tokens}}) {
        if (const Series* rate = run.series(name); rate && work > 0 && typicalValue(*rate) > 0)
            return {rate, 1000 * work / typicalValue(*rate)};
    }
    return {};
}

/// From 1 where they are equal to 0 where one is twice the other.
double agreement(double ms, const Witness& witness)
{
    return witness.typicalMs > 0 ? std::max(0.0, 1 - std::abs(std::log2(ms / witness.typicalMs))) : 0;
}

double intervalScore(const Run& run, const DescribedField& field)
{
    static const RE2 ofInterval(patternOf(inferenceTable().at("intervalNames")));
    static const RE2 besideStepTime(patternOf(inferenceTable().at("besideStepTimes")));
    const auto tellsOfStep = [](const auto& entry) { return RE2::FullMatch(normalName(entry.first), besideStepTime); };
    if (field.meaning.score > VagueTimeScore)
        return weight("time", "intervalAgainstSigns");
    if (RE2::FullMatch(normalName(field.name), ofInterval))
        return weight("time", "intervalByName");
    return weight("time", std::ranges::any_of(run.metrics, tellsOfStep) ? "intervalAgainstSigns" : "interval");
}

/// The best first.
std::vector<TimeReading> timeReadings(const Run& run, const DescribedField& field, const Witness& witness,
                                      bool hasSteps)
{
    constexpr std::size_t Sampled = 2000;
    const Series& logged = *run.series(metric::StepTimeMs);
    FieldTrend trend;
    for (std::size_t i = 0; i < std::min(logged.size(), Sampled); ++i)
        trend.add(&logged.values[i], 1, 1);
    const double value = typicalValue(logged);
    const double stride =
        typical(logged.size() - 1, [&](std::size_t i) { return logged.steps[i + 1] - logged.steps[i]; });

    std::vector<TimeReading> readings{{TimeSpan::OneStep, 1, value}};
    if (stride > 1 && hasSteps)
        readings.push_back({TimeSpan::Interval, 1, value / stride, intervalScore(run, field)});
    // Steps may well get slower and slower, but hardly many times over.
    const bool isVague = field.meaning.score <= VagueTimeScore;
    if (trend.accumulates() && (isVague || (trend.falls == 0 && trend.highest > 4 * trend.lowest))) {
        readings.resize(isVague ? 0 : 1);
        readings.push_back(
            {TimeSpan::SinceLaunch, 1, paceOf(logged, (trend.highest - trend.lowest) / 50), weight("time", "growing")});
    }
    const bool mayBeMilliseconds = field.meaning.unitIsAssumed && field.meaning.factor != 1;
    for (std::size_t i = 0, count = readings.size(); mayBeMilliseconds && i < count; ++i) {
        const double factor = 1 / field.meaning.factor;
        readings.push_back({readings[i].span, factor, readings[i].typicalMs * factor,
                            readings[i].score + weight("time", "milliseconds")});
    }
    for (TimeReading& reading : readings) {
        if (const double ms = reading.typicalMs; ms > 0) {
            const double usual = std::clamp(ms, weight("time", "usualShortestMs"), weight("time", "usualLongestMs"));
            reading.score += weight("time", "perDecadeUnusual") * std::abs(std::log10(ms / usual))
                             + weight("time", "agreesWithLog") * agreement(ms, witness);
        }
    }
    std::ranges::stable_sort(readings, std::greater(), &TimeReading::score);
    return readings;
}

Message messageOf(const TimeReading& reading, const DescribedField& field)
{
    const double ms = field.meaning.factor * reading.factor;
    Message message = reading.span == TimeSpan::OneStep    ? Message("guess/time")
                      : reading.span == TimeSpan::Interval ? Message("guess/time-of-interval")
                                                           : Message("guess/time-since-launch");
    return std::move(message)
        .with("name", field.name)
        .with("unit", ms < 2     ? "ms"
                      : ms < 2e3 ? "s"
                      : ms < 1e5 ? "min"
                                 : "h");
}

} // namespace

void settleStepTime(Run& run, const DescribedField& field, const FieldChoice& choice)
{
    // On an axis of epochs, records or samples, nothing tells how many steps lie between two records.
    const bool hasSteps =
        run.stepAxis == StepAxis::Steps && std::ranges::count(run.doubts, Doubt::About::Steps, &Doubt::about) == 0;
    const Witness clock = hasSteps ? clockOf(run) : Witness();
    const Witness otherTime = otherTimeOf(run, field, choice);
    const Witness rate = rateOf(run);
    const Witness& witness = clock.typicalMs > 0 ? clock : otherTime.series ? otherTime : rate;
    const std::vector<TimeReading> readings = timeReadings(run, field, witness, hasSteps);
    const TimeReading& best = readings.front();
    const auto second = std::ranges::find_if(readings, [&](const TimeReading& reading) {
        return best.score - reading.score < weight("time", "close")
               && std::abs(reading.typicalMs - best.typicalMs) > 0.01 * best.typicalMs;
    });

    const Series logged = *run.series(metric::StepTimeMs);
    const bool isConfirmed = agreement(best.typicalMs, witness) > 0;
    const auto otherwise = [&](const Series& series, const TimeReading& reading) {
        return Metrics{{metric::StepTimeMs, perStep(series, reading, run.resumeSteps)}};
    };
    const auto contradiction = [&](Message message) {
        return std::move(message).with("name", field.name).with("ms", best.typicalMs).with("other", witness.typicalMs);
    };
    if (!isConfirmed && &witness == &clock && best.typicalMs > 0) {
        addDoubt(run, {Doubt::About::Speed, contradiction(Message("guess/time-against-clock")),
                       otherwise(*clock.series, {TimeSpan::SinceLaunch, 1000})});
    } else if (second != readings.end()) {
        addDoubt(run, {Doubt::About::Speed, messageOf(best, field), otherwise(logged, *second)});
    } else if (&witness == &rate && rate.series && 2 * rate.typicalMs < best.typicalMs) {
        // A rate that is too low may be one device's.
        addDoubt(run,
                 {Doubt::About::Speed, contradiction(Message("guess/time-against-rate")), {{metric::StepTimeMs, {}}}});
    } else if (field.meaning.unitIsAssumed && !isConfirmed) {
        run.findings.push_back(guess(messageOf(best, field)));
    }

    if (best.span == TimeSpan::SinceLaunch)
        run.metrics.try_emplace(field.name, scaled(logged, 1 / field.meaning.factor));
    run.metrics[metric::StepTimeMs] = perStep(logged, best, run.resumeSteps);
    if (!run.series(metric::StepTimeMs))
        run.metrics.erase(metric::StepTimeMs);
    for (Attempt& attempt : run.replaced) {
        if (const auto times = attempt.metrics.find(metric::StepTimeMs); times != attempt.metrics.end())
            times->second = perStep(times->second, best, {});
    }
}

// Megatron from v0.16 prints step 1 without resetting its sums. The timestamps give that away: the time logged for
// step 2 is halfway between the slow first step's and the time that really passed.
std::optional<Finding> carriedFirstStep(const Run& run)
{
    constexpr double LeastExcessMs = 50;
    constexpr double Tolerance = 0.2;
    const Series* times = run.series(metric::StepTimeMs);
    const Series* clock = run.series(WallTimeMetric);
    const auto startsWithBothSteps = [](const Series* series) {
        return series && series->size() >= 2 && series->steps[0] == 1 && series->steps[1] == 2;
    };
    if (!startsWithBothSteps(times) || !startsWithBothSteps(clock)
        || times->averaging.kind != Averaging::Kind::IntervalMean)
        return std::nullopt;
    const double passed = (clock->values[1] - clock->values[0]) * 1000;
    const double excess = (times->values[0] - passed) / 2;
    if (excess > LeastExcessMs && std::abs(times->values[1] - passed - excess) < Tolerance * excess)
        return Finding{Message("carried-first-step"), Severity::Info, 2, times->positions[1]};
    return std::nullopt;
}

} // namespace lockstep
