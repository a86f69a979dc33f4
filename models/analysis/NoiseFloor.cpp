#include "models/analysis/NoiseFloor.h"

#include "models/analysis/Aligned.h"
#include "models/analysis/diagnosis/Rounding.h"

#include <algorithm>
#include <numbers>

namespace lockstep {
namespace {

constexpr double Absent = std::numeric_limits<double>::quiet_NaN();

/// One for each of the baseline's records; empty when none is finite.
std::vector<double> deltasOf(const Series& baseline, const Series& repeat)
{
    const Aligned aligned = align(baseline, repeat);
    if (aligned.matching == Matching::Unmatchable)
        return {};
    std::vector<double> deltas;
    std::size_t at = 0;
    for (std::size_t index = 0; index < aligned.size(); ++index) {
        while (at + 1 < baseline.size() && baseline.steps[at] < aligned.steps[index])
            ++at;
        if (std::isfinite(aligned.delta(index))) {
            deltas.resize(baseline.size(), Absent);
            deltas[at] = aligned.delta(index);
        }
    }
    return deltas;
}

/// The mean of the values about each one. The reach grows from the start, where reruns are still close, so that
/// later noise does not widen the band there.
std::vector<double> localMeans(const std::vector<double>& values)
{
    std::vector<double> sums{0};
    for (const double value : values)
        sums.push_back(sums.back() + value);
    std::vector<double> means;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const std::size_t reach = std::max<std::size_t>(8, std::min(index, values.size() / 6));
        const std::size_t begin = index - std::min(index, reach);
        const std::size_t end = std::min(values.size(), index + reach + 1);
        means.push_back((sums[end] - sums[begin]) / static_cast<double>(end - begin));
    }
    return means;
}

} // namespace

NoiseFloor measureNoise(const Series& baseline, const std::vector<const Series*>& repeats)
{
    std::vector<std::vector<double>> deltas;
    for (const Series* repeat : repeats) {
        if (auto found = repeat ? deltasOf(baseline, *repeat) : std::vector<double>(); !found.empty())
            deltas.push_back(std::move(found));
    }

    NoiseFloor noise{.repeats = deltas.size(), .deltas = std::vector<Column<double>>(deltas.size())};
    const diagnosis::Rounding rounding(baseline.values);
    std::vector<double> spreads;
    std::vector<double> units;
    for (std::size_t index = 0; index < baseline.size(); ++index) {
        double sum = 0;
        double count = 0;
        for (const auto& repeat : deltas) {
            if (!std::isnan(repeat[index])) {
                // Capped, or a repeat that blew up would open the band without limit.
                sum += std::min(std::abs(repeat[index]), std::max(1.0, std::abs(baseline.values[index])));
                ++count;
            }
        }
        if (count == 0)
            continue;
        noise.steps.append(baseline.steps[index]);
        for (std::size_t repeat = 0; repeat < deltas.size(); ++repeat)
            noise.deltas[repeat].append(deltas[repeat][index]);
        // Four standard deviations, and more where few repeats estimate them. They come from mean magnitudes,
        // not squares, so that one spike in a repeat widens the band little.
        spreads.push_back(4 * std::sqrt(1 + 1 / count) * std::sqrt(std::numbers::pi / 2) * sum / count);
        units.push_back(rounding.unitAt(baseline.values[index]));
    }
    const std::vector<double> widths = localMeans(spreads);
    for (std::size_t index = 0; index < widths.size(); ++index)
        noise.halfWidth.append(std::max(widths[index], units[index]));
    return noise;
}

} // namespace lockstep
