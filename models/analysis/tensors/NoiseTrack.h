#pragma once

#include "models/analysis/tensors/TensorError.h"

#include <array>
#include <deque>

namespace lockstep {

/// Follows the rounding that builds up through a step. Four statistics are a poor sample of a tensor's error, so it is
/// taken as the largest of the last entries'.
class NoiseTrack {
public:
    /// What the next entry of that pass may have been handed, with what its own inputs show.
    TensorNoise at(EntryName::Pass pass, const TensorNoise& inputs = {}) const;
    /// What one operation may add.
    double floor() const { return m_floor; }
    double forwardNoise() const { return m_forward; }

    void raiseFloor(double noise) { m_floor = std::max(m_floor, noise); }
    void noteGradient(const TensorStats& gradient);
    void add(EntryName::Pass pass, const TensorNoise& noise);

private:
    std::array<std::deque<TensorNoise>, 3> m_recent; ///< by pass
    double m_floor = 0;
    double m_forward = 0;
    double m_largestShare = 0; ///< that one element has of a gradient's norm
};

TensorNoise largerOf(const TensorNoise& first, const TensorNoise& second);

} // namespace lockstep
