#include "models/analysis/diagnosis/Statistics.h"

#include "models/analysis/Quantile.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lockstep::diagnosis {
namespace {

constexpr std::size_t SampleSize = 512;
constexpr double DeviationsPerMedian = 1.4826; // of the magnitudes of normal noise

template <typename ValueAt>
double sampledMedian(std::size_t count, ValueAt valueAt)
{
    if (count == 0)
        return 0;
    std::vector<double> sample(std::min(count, SampleSize));
    for (std::size_t index = 0; index < sample.size(); ++index)
        sample[index] = valueAt(count > SampleSize ? index * count / SampleSize : index);
    const auto middle = sample.begin() + std::ssize(sample) / 2;
    selectNth(sample, sample.size() / 2);
    return sample.size() % 2 == 1 ? *middle : std::midpoint(*middle, *std::max_element(sample.begin(), middle));
}

} // namespace

Values slice(Values values, std::size_t begin, std::size_t count)
{
    begin = std::min(begin, values.size());
    return values.subspan(begin, std::min(count, values.size() - begin));
}

Values sliceBefore(Values values, std::size_t end, std::size_t count)
{
    end = std::min(end, values.size());
    return values.first(end).last(std::min(count, end));
}

Values equalPart(Values values, std::size_t index, std::size_t parts)
{
    return slice(values, index * values.size() / parts, values.size() / parts);
}

double mean(Values values)
{
    return values.empty() ? 0 : std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

double median(Values values)
{
    return sampledMedian(values.size(), [&](std::size_t index) { return values[index]; });
}

double medianMagnitude(Values values)
{
    return sampledMedian(values.size(), [&](std::size_t index) { return std::abs(values[index]); });
}

double noiseLevel(Values values)
{
    if (values.size() < 3)
        return 0;
    const double bend = sampledMedian(values.size() - 2, [&](std::size_t index) {
        return std::abs(values[index] - 2 * values[index + 1] + values[index + 2]);
    });
    return DeviationsPerMedian * bend / std::sqrt(6.0);
}

double errorOfMedian(Values values)
{
    return values.empty() ? 0 : 1.25 * noiseLevel(values) / std::sqrt(static_cast<double>(values.size()));
}

Residuals residualsOf(Values values, int order)
{
    std::vector<double> residuals(values.begin(), values.end());
    double varianceGain = 1;
    for (int pass = 1; pass <= order && !residuals.empty(); ++pass) {
        std::adjacent_difference(residuals.begin(), residuals.end(), residuals.begin());
        residuals.erase(residuals.begin());
        varianceGain *= (4.0 * pass - 2) / pass;
    }
    const double centre = median(residuals);
    for (double& residual : residuals)
        residual -= centre;
    const double deviation = DeviationsPerMedian * medianMagnitude(residuals);
    for (double& residual : residuals)
        residual = std::clamp(residual, -3 * deviation, 3 * deviation);
    return {std::move(residuals), deviation / std::sqrt(varianceGain)};
}

int differenceOrderFor(std::size_t count)
{
    return count < 16 ? 1 : count < 32 ? 2 : 3;
}

double correlation(Values first, Values second)
{
    const std::size_t count = std::min(first.size(), second.size());
    const double firstMean = mean(first.first(count));
    const double secondMean = mean(second.first(count));
    double product = 0;
    double firstSquares = 0;
    double secondSquares = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double a = first[index] - firstMean;
        const double b = second[index] - secondMean;
        product += a * b;
        firstSquares += a * a;
        secondSquares += b * b;
    }
    const double result = product / std::sqrt(firstSquares * secondSquares);
    return std::isfinite(result) ? std::clamp(result, -1.0, 1.0) : 0;
}

double residualCorrelation(Values first, Values second)
{
    const int order = differenceOrderFor(first.size());
    return correlation(residualsOf(first, order).values, residualsOf(second, order).values);
}

} // namespace lockstep::diagnosis
