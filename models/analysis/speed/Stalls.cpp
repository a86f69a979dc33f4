#include "models/analysis/speed/Stalls.h"

#include "models/analysis/Quantile.h"
#include "models/analysis/speed/SteadySteps.h"
#include "models/run/LargeMemory.h"

#include <cmath>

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

} // namespace

std::vector<Stall> findStalls(const SteadySteps& records)
{
    std::vector<OneBatchSize> stretches;
    std::vector<double> times;
    reserveLarge(times, records.size());
    Timing last;
    double longestMs = 0;
    records.forEach([&](const Timing& record) {
        if (!times.empty() && record.batch != last.batch)
            stretches.push_back(limitsOf(times, last.step));
        times.push_back(record.ms);
        longestMs = std::max(longestMs, record.ms);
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
    return stalls;
}

} // namespace lockstep
