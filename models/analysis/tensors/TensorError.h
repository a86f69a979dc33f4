#pragma once

#include "models/run/TensorDump.h"

#include <array>
#include <optional>

namespace lockstep {

/// The statistics by which two tensors are compared. The extremes are the maximum and the minimum.
enum TensorMeasure : std::size_t { ByExtremes, ByNorm, ByMean, TensorMeasureCount };

/// For each measure, a relative error of single elements.
using TensorNoise = std::array<double, TensorMeasureCount>;

/// A relative difference of a statistic, and how large rounding could have made it.
struct TensorGap {
    double error = 0;
    double limit = 0;

    double excess() const { return error > 0 ? error / limit : 0; }
};

/// How far one tensor's statistics are from another's.
class TensorError {
public:
    /// Empty for integers and where statistics are lacking. A tensor whose terms cancel is as uncertain as the terms
    /// are, so its norm counts as `leastNorm` at least.
    static std::optional<TensorError> between(const TensorStats& baseline, const TensorStats& candidate,
                                              double leastNorm = 0);

    /// The error of single elements that would explain each difference.
    TensorNoise noise() const;
    /// With that much noise coming in, and `floor` made by the operation itself.
    TensorGap gap(TensorMeasure measure, const TensorNoise& incoming, double floor) const;
    /// The measure that is furthest out, and by what multiple of the noise that is allowed. Above 1 is too far.
    std::pair<double, TensorMeasure> worst(const TensorNoise& incoming, double floor) const;
    bool isZero() const { return m_error == TensorNoise{}; }
    double error(TensorMeasure measure) const { return m_error[measure]; }

private:
    double allowedNoise(TensorMeasure measure, const TensorNoise& incoming, double floor) const;

    TensorNoise m_error{}; ///< relative to the largest magnitude, the norm and the root mean square
    TensorNoise m_rounding{}; ///< of the statistics themselves, in the same units
    TensorNoise m_share{1, 1, 1}; ///< of the elements' error that shows in each
    double m_reshaping = 0; ///< the noise that rows more or fewer stand for
    bool m_isSmall = false;
};

/// Below this many elements, a tensor's statistics are as noisy as its elements.
inline constexpr double FewTensorElements = 512;

/// The distance from 1 to the next number of that type.
double epsilonOf(const TensorStats& tensor);
/// The largest finite magnitude among its extremes.
double magnitudeOf(const TensorStats& tensor);
/// NaN, or an infinity that is no mask's.
bool isBroken(const TensorStats& tensor);

} // namespace lockstep
