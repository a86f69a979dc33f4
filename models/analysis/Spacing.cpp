#include "models/analysis/Spacing.h"

#include <algorithm>

namespace lockstep {
namespace {

/// The distance from the record before; 0 where there is none.
Step gapBefore(const Column<Step>& steps, std::size_t index)
{
    return index >= 1 && index < steps.size() ? steps[index] - steps[index - 1] : 0;
}

Step widestNeighbour(const Column<Step>& steps, std::size_t index)
{
    return std::max(gapBefore(steps, index - 1), gapBefore(steps, index + 1));
}

} // namespace

Step loggingInterval(const Column<Step>& steps)
{
    if (steps.size() < 2)
        return 1;
    // An odd stride, so that gaps which alternate are both seen.
    const std::size_t stride = (steps.size() / 2048) | 1;
    std::vector<double> gaps;
    for (std::size_t i = 1; i < steps.size(); i += stride)
        gaps.push_back(gapBefore(steps, i));
    const auto middle = gaps.begin() + static_cast<std::ptrdiff_t>((gaps.size() - 1) / 2);
    std::ranges::nth_element(gaps, middle);
    return *middle;
}

Step recordSpan(const Column<Step>& steps, std::size_t index)
{
    if (index == 0)
        return steps.size() < 2 ? 1 : std::min(gapBefore(steps, 1), std::max<Step>(steps[0], 1));
    const Step neighbour = widestNeighbour(steps, index);
    return neighbour > 0 ? std::min(gapBefore(steps, index), neighbour) : gapBefore(steps, index);
}

std::vector<StepRange> holesIn(const Column<Step>& steps)
{
    // Holes side by side are not wider than each other, so a gap wider than the usual one counts too.
    const Step usual = loggingInterval(steps);
    std::vector<StepRange> holes;
    for (std::size_t i = 1; i < steps.size(); ++i) {
        const Step neighbour = widestNeighbour(steps, i);
        if (isWider(gapBefore(steps, i), neighbour > 0 ? std::min(usual, neighbour) : usual))
            holes.push_back({steps[i - 1], steps[i]});
    }
    return holes;
}

} // namespace lockstep
