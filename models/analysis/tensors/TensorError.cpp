#include "models/analysis/tensors/TensorError.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace lockstep {

namespace {

constexpr double FloatEpsilon = std::numeric_limits<float>::epsilon();
/// Errors go together within a row or a channel, so no tensor averages them out better than this.
constexpr double LeastShare = 1.0 / 16;
/// How many times the noise so far an error may be.
constexpr TensorNoise NoiseMargins{6, 5, 6};

bool isFiniteStatistic(const std::optional<double>& value)
{
    return value && std::isfinite(*value);
}

/// Masks are filled with any number that is low enough.
bool holdsMask(const TensorStats& tensor)
{
    return std::isinf(*tensor.min)
           || (*tensor.min <= -1e4 && (*tensor.min < -100 * std::abs(*tensor.max) || tensor.min == tensor.max));
}

/// Statistics are rounded to their tensor's type.
double lastPlaceOf(double first, double second, double epsilon, bool isHalf)
{
    constexpr double SmallestHalf = 0x1p-24;
    const double larger = std::max(std::abs(first), std::abs(second));
    return std::max(larger > 0 ? std::ldexp(epsilon, std::ilogb(larger)) : 0, isHalf ? SmallestHalf : 0);
}

} // namespace

double epsilonOf(const TensorStats& tensor)
{
    if (tensor.dtype.find("float8") != std::string::npos)
        return 0x1p-2;
    return tensor.dtype == "bfloat16" ? 0x1p-7 : tensor.dtype == "float16" ? 0x1p-10 : FloatEpsilon;
}

double magnitudeOf(const TensorStats& tensor)
{
    const bool hasLow = isFiniteStatistic(tensor.min) && tensor.max && !holdsMask(tensor);
    return std::max(isFiniteStatistic(tensor.max) ? std::abs(*tensor.max) : 0, hasLow ? std::abs(*tensor.min) : 0);
}

bool isBroken(const TensorStats& tensor)
{
    return tensor.max && (std::isnan(*tensor.max) || *tensor.max == std::numeric_limits<double>::infinity());
}

std::optional<TensorError> TensorError::between(const TensorStats& baseline, const TensorStats& candidate,
                                                double leastNorm)
{
    const double count = baseline.count();
    const auto hasExtremes = [](const TensorStats& one) { return one.isFloat() && one.max && one.min; };
    if (!hasExtremes(baseline) || !hasExtremes(candidate) || count < 1 || !std::isfinite(count) || isBroken(baseline))
        return {};
    TensorError result;
    result.m_isSmall = count < FewTensorElements;
    if (isBroken(candidate) || (std::isinf(*candidate.min) && !holdsMask(baseline))) {
        result.m_error.fill(std::numeric_limits<double>::infinity());
        return result;
    }
    result.m_reshaping = std::sqrt(std::min(1.0, std::abs(candidate.count() - count) / count));

    const double epsilon = std::max(epsilonOf(baseline), epsilonOf(candidate));
    const bool isHalf = baseline.dtype == "float16" || candidate.dtype == "float16";
    const double root = std::sqrt(count);
    const auto measure = [&](TensorMeasure by, std::optional<double> TensorStats::* statistic, double scale,
                             double slack) {
        const auto first = baseline.*statistic;
        const auto second = candidate.*statistic;
        if (!isFiniteStatistic(first) || !isFiniteStatistic(second) || scale <= 0)
            return;
        const double error = std::abs(*second - *first) / scale;
        if (error >= result.m_error[by]) {
            result.m_error[by] = error;
            result.m_rounding[by] = (lastPlaceOf(*first, *second, epsilon, isHalf) + slack) / scale;
        }
    };
    const double magnitude = std::max({magnitudeOf(baseline), magnitudeOf(candidate), leastNorm / root});
    measure(ByExtremes, &TensorStats::max, magnitude, 0);
    if (holdsMask(baseline) && holdsMask(candidate))
        return result;
    measure(ByExtremes, &TensorStats::min, magnitude, 0);
    // The norm of a half-precision tensor may overflow though no element does.
    if (!isFiniteStatistic(baseline.norm) || !isFiniteStatistic(candidate.norm))
        return result;

    const double norm = std::max({*baseline.norm, *candidate.norm, leastNorm});
    // Each chip sums a statistic in its own order, and a constant that is rounded moves all elements one way.
    const double bias = FloatEpsilon * std::max(16.0, root / 8) + (epsilon > FloatEpsilon ? epsilon / 2 : 0);
    measure(ByNorm, &TensorStats::norm, norm, bias * norm);
    measure(ByMean, &TensorStats::mean, norm / root,
            bias * std::abs(baseline.mean.value_or(0)) + FloatEpsilon * norm / root);
    result.m_share[ByMean] = 1 / root + LeastShare;
    // A few large elements may make up most of the norm.
    result.m_share[ByNorm] =
        result.m_share[ByMean] + (norm > 0 && !result.m_isSmall ? 3 * std::pow(magnitude / norm, 2) : 0);
    return result;
}

TensorNoise TensorError::noise() const
{
    TensorNoise noise{};
    for (std::size_t by = 0; by < noise.size(); ++by)
        noise[by] = std::max(m_reshaping, (m_error[by] - m_rounding[by]) / m_share[by]);
    return noise;
}

double TensorError::allowedNoise(TensorMeasure measure, const TensorNoise& incoming, double floor) const
{
    // Noise shows less in a large tensor's sums than in its extremes, so there a fault shows sooner.
    constexpr double InSums = 0.35;
    const double any = std::max(floor, std::ranges::max(incoming));
    return NoiseMargins[measure] * std::max(incoming[measure], measure == ByExtremes || m_isSmall ? any : InSums * any);
}

TensorGap TensorError::gap(TensorMeasure measure, const TensorNoise& incoming, double floor) const
{
    return {m_error[measure], m_rounding[measure] + m_share[measure] * allowedNoise(measure, incoming, floor)};
}

std::pair<double, TensorMeasure> TensorError::worst(const TensorNoise& incoming, double floor) const
{
    const TensorNoise own = noise();
    std::pair<double, TensorMeasure> result{0, ByExtremes};
    for (const TensorMeasure measure : {ByExtremes, ByNorm, ByMean}) {
        result.first = std::max(result.first, own[measure] / allowedNoise(measure, incoming, floor));
        if (gap(measure, incoming, floor).excess() > gap(result.second, incoming, floor).excess())
            result.second = measure;
    }
    return result;
}

} // namespace lockstep
