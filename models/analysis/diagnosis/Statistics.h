#pragma once

#include <span>
#include <vector>

namespace lockstep::diagnosis {

using Values = std::span<const double>;

/// Up to `count` values from `begin`; fewer, or none, at the end.
Values slice(Values values, std::size_t begin, std::size_t count);
/// Up to `count` values that end just before `end`.
Values sliceBefore(Values values, std::size_t end, std::size_t count);
/// One of `parts` equally long parts.
Values equalPart(Values values, std::size_t index, std::size_t parts);

// Each of these is 0 for too few values. The medians look at an even sample of a long input.
double mean(Values values);
double median(Values values);
double medianMagnitude(Values values);
/// The standard deviation of the step-to-step noise, whatever the trend and the odd spike.
double noiseLevel(Values values);
/// The standard error of median(), by that noise.
double errorOfMedian(Values values);

/// What is left of a curve without its trend. On the same batches two runs have the same residuals.
struct Residuals {
    std::vector<double> values; ///< clipped, so that one spike can't decide a correlation
    double size = 0; ///< as noiseLevel()
};

/// `order` is how often the curve is differenced: more removes a steeper trend, and leaves less evidence.
Residuals residualsOf(Values values, int order);
int differenceOrderFor(std::size_t count);

/// Over the length of the shorter; 0 when either is constant.
double correlation(Values first, Values second);
double residualCorrelation(Values first, Values second);

} // namespace lockstep::diagnosis
