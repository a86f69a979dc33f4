#pragma once

#include <optional>
#include <span>

namespace lockstep {

/// A change of speed or memory up to this is not called a regression.
inline constexpr double RegressionMargin = 0.03;

/// A loss of speed over a history, which lasts to its end.
struct Slowdown {
    bool isSudden = false; ///< else it crept in
    std::size_t first = 0; ///< the index of the first that is slower
    double loss = 0; ///< by the end, as a share of the speed before
};

/// The speeds are positive and oldest first. Empty where scatter could account for what is lost.
std::optional<Slowdown> findSlowdown(std::span<const double> speeds);

} // namespace lockstep
