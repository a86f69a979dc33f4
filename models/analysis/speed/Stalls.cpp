#include "models/analysis/speed/Stalls.h"

#include "models/analysis/Quantile.h"
#include "models/analysis/speed/Timings.h"
#include "models/run/LargeMemory.h"

#include <cmath>

namespace lockstep {
namespace {

constexpr double LeastRatio = 1.5;
constexpr double LeastDeviations = 6;
constexpr double DeviationsPerMedianDistance = 1.4826;
constexpr std::size_t FewestForStalls = 5;

void addStalls(std::span<const Timing> records, std::vector<Stall>& stalls)
{
    std::vector<double> values;
    reserveLarge(values, records.size());
    std::ranges::transform(records, std::back_inserter(values), &Timing::ms);
    const double median = quantileOf(values, 0.5);
    for (double& value : values)
        value = std::abs(value - median);
    const double deviation = DeviationsPerMedianDistance * quantileOf(values, 0.5);
    const double limit = std::max(LeastRatio * median, median + LeastDeviations * deviation);
    for (const Timing& record : records) {
        if (record.ms > limit)
            stalls.push_back({record.step, record.ms, (record.ms - median) * record.steps});
    }
}

} // namespace

std::vector<Stall> findStalls(std::span<const Timing> records)
{
    std::vector<Stall> stalls;
    for (auto begin = records.begin(); begin != records.end();) {
        const auto end = std::find_if(begin, records.end(), [&](const Timing& t) { return t.batch != begin->batch; });
        if (const std::span sameBatch(begin, end); sameBatch.size() >= FewestForStalls)
            addStalls(sameBatch, stalls);
        begin = end;
    }
    return stalls;
}

} // namespace lockstep
