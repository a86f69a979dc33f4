#include "models/scene/Smoothing.h"

#include <algorithm>

namespace lockstep {
namespace {

/// A sum in which each value fades with its distance from the latest.
struct FadingSum {
    Step reach = 1;
    double sum = 0;
    double weight = 0;
    Step stride = 0; ///< the last distance, which the next mostly equals
    double fade = 1; ///< over that distance

    void moveBy(Step distance)
    {
        if (std::exchange(stride, distance) != distance)
            fade = std::exp(-distance / reach);
        sum *= fade;
        weight *= fade;
    }
    void add(double value)
    {
        if (std::isfinite(value)) {
            sum += value;
            weight += 1;
        }
    }
};

} // namespace

Step smoothingReach(double amount, StepRange extent, Step interval)
{
    return amount * amount * (extent.last - extent.first) / 30 + 2 * amount * interval;
}

bool isNoisy(const Column<double>& values)
{
    constexpr std::size_t Samples = 300;
    constexpr double MostShareOfRange = 0.02;
    if (values.size() <= Samples)
        return false;
    Extremes range;
    std::vector<double> jumps;
    for (std::size_t sample = 0; sample < Samples; ++sample) {
        const std::size_t index = sample * (values.size() - 1) / Samples;
        range.add(values[index], index);
        if (const double jump = std::abs(values[index + 1] - values[index]); std::isfinite(jump))
            jumps.push_back(jump);
    }
    if (jumps.empty())
        return false;
    const auto middle = jumps.begin() + std::ssize(jumps) / 2;
    std::ranges::nth_element(jumps, middle);
    return *middle > MostShareOfRange * (range.high - range.low);
}

Curve smoothed(const Curve& curve, Step reach)
{
    const auto& steps = curve.steps();
    const auto& values = curve.values();
    std::vector<std::pair<double, double>> later(curve.size());
    FadingSum backward{reach};
    for (std::size_t index = curve.size(); index-- > 1;) {
        backward.add(values[index]);
        backward.moveBy(steps[index] - steps[index - 1]);
        later[index - 1] = {backward.sum, backward.weight};
    }

    Column<double> result;
    FadingSum forward{reach};
    for (std::size_t index = 0; index < curve.size(); ++index) {
        if (index > 0)
            forward.moveBy(steps[index] - steps[index - 1]);
        forward.add(values[index]);
        const auto [sum, weight] = later[index];
        result.append(std::isfinite(values[index]) ? (forward.sum + sum) / (forward.weight + weight) : values[index]);
    }
    return {steps, std::move(result)};
}

Step blockWidth(StepRange range, Step interval)
{
    const Step least = std::max((range.last - range.first) / 25, 3 * interval);
    const Step decade = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * decade >= least)
            return factor * decade;
    }
    return 10 * decade;
}

Curve blockMeans(const Curve& curve, Step origin, Step width)
{
    const auto blockOf = [&](std::size_t index) { return std::floor((curve.steps()[index] - origin) / width); };
    Series means;
    for (std::size_t begin = 0, end = 0; begin < curve.size(); begin = end) {
        const double block = blockOf(begin);
        for (end = begin + 1; end < curve.size() && blockOf(end) == block;)
            ++end;
        const double mean = meanOf(curve, {begin, end}).value_or(std::numeric_limits<double>::quiet_NaN());
        means.append(curve.steps()[begin], mean);
        if (end - begin > 1)
            means.append(curve.steps()[end - 1], mean);
    }
    return {means.steps, means.values};
}

std::optional<double> meanOf(const Curve& curve, IndexRange range)
{
    double sum = 0;
    std::size_t count = 0;
    for (std::size_t index = range.begin; index < range.end; ++index) {
        if (const double value = curve.values()[index]; std::isfinite(value)) {
            sum += value;
            ++count;
        }
    }
    return count > 0 ? std::optional(sum / static_cast<double>(count)) : std::nullopt;
}

} // namespace lockstep
