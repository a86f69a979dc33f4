#include "models/analysis/speed/Stalls.h"

#include "models/analysis/Quantile.h"
#include "models/analysis/speed/SteadySteps.h"
#include "models/run/LargeMemory.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace lockstep {
namespace {

constexpr double LeastRatio = 1.5;
constexpr double LeastDeviations = 6;
constexpr double DeviationsPerMedianDistance = 1.4826;
constexpr std::size_t FewestForStalls = 5;

/// Records in a row that have one batch size.
struct OneBatchSize {
    Step lastStep = 0;
    double medianMs = 0;
    double stallMs = HUGE_VAL;
};

/// Uses up the times.
OneBatchSize limitsOf(std::vector<double>& times, Step lastStep)
{
    OneBatchSize stretch{lastStep};
    if (times.size() >= FewestForStalls) {
        const double median = stretch.medianMs = quantileOf(times, 0.5);
        for (double& time : times)
            time = std::abs(time - median);
        const double deviation = DeviationsPerMedianDistance * quantileOf(times, 0.5);
        stretch.stallMs = std::max(LeastRatio * median, median + LeastDeviations * deviation);
    }
    times.clear();
    return stretch;
}

/// Takes out the somewhat longer step that a recipe has at even distances, such as a generator's update.
void dropRegular(std::vector<Stall>& stalls, double usualMs, Step span)
{
    // A longer one is a pause, as for a checkpoint.
    constexpr double MostRegularRatio = 4;
    if (stalls.size() < FewestForStalls)
        return;
    std::vector<double> gaps(stalls.size() - 1);
    std::ranges::transform(stalls | std::views::drop(1), stalls, gaps.begin(), std::minus(), &Stall::step,
                           &Stall::step);
    const Step period = quantileOf(gaps, 0.5);
    const auto isInRhythm = [&](const Stall& stall) {
        return std::ranges::binary_search(stalls, stall.step - period, {}, &Stall::step)
               || std::ranges::binary_search(stalls, stall.step + period, {}, &Stall::step);
    };
    std::vector<double> times;
    for (const Stall& stall : stalls) {
        if (isInRhythm(stall))
            times.push_back(stall.ms);
    }
    if (times.size() < FewestForStalls || static_cast<double>(times.size()) * period < 0.7 * span)
        return;
    const double regularMs = quantileOf(times, 0.5);
    if (regularMs > MostRegularRatio * usualMs)
        return;
    std::vector<Stall> others;
    std::ranges::copy_if(stalls, std::back_inserter(others),
                         [&](const Stall& stall) { return stall.ms > LeastRatio * regularMs || !isInRhythm(stall); });
    stalls = std::move(others);
}

} // namespace

std::vector<Stall> findStalls(const SteadySteps& records)
{
    std::vector<OneBatchSize> stretches;
    std::vector<double> times;
    reserveLarge(times, records.size());
    Timing last;
    Step firstStep = HUGE_VAL;
    double longestMs = 0;
    records.forEach([&](const Timing& record) {
        if (!times.empty() && record.batch != last.batch)
            stretches.push_back(limitsOf(times, last.step));
        times.push_back(record.ms);
        longestMs = std::max(longestMs, record.ms);
        firstStep = std::min(firstStep, record.step);
        last = record;
    });
    stretches.push_back(limitsOf(times, last.step));

    std::vector<Stall> stalls;
    if (longestMs <= std::ranges::min(stretches, {}, &OneBatchSize::stallMs).stallMs)
        return stalls;
    records.forEach([&, stretch = stretches.begin()](const Timing& record) mutable {
        if (record.step > stretch->lastStep)
            ++stretch;
        if (record.ms > stretch->stallMs)
            stalls.push_back({record.step, record.ms, (record.ms - stretch->medianMs) * record.steps});
    });
    dropRegular(stalls, stretches.back().medianMs, last.step - firstStep);
    return stalls;
}

} // namespace lockstep
