#include "models/analysis/Spacing.h"

#include "models/analysis/Blocks.h"
#include "models/analysis/Quantile.h"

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
    std::vector<double> gaps((steps.size() - 2) / stride + 1);
    for (std::size_t i = 0; i < gaps.size(); ++i)
        gaps[i] = steps[i * stride + 1] - steps[i * stride];
    const std::size_t middle = (gaps.size() - 1) / 2;
    if (std::ranges::adjacent_find(gaps, std::not_equal_to()) != gaps.end())
        selectNth(gaps, middle);
    return gaps[middle];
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
    for (const IndexRange part : blocksOf({1, steps.size()})) {
        Step before = steps[part.begin - 1];
        Step lastGap = 0;
        std::size_t i = part.begin;
        for (const Step step : valuesIn(steps, part)) {
            const Step gap = step - before;
            // Most gaps are no wider than the usual one and the one before, and need no closer look.
            if (gap > usual || gap > lastGap) {
                const Step neighbour = widestNeighbour(steps, i);
                if (isWider(gap, neighbour > 0 ? std::min(usual, neighbour) : usual))
                    holes.push_back({before, step});
            }
            before = step;
            lastGap = gap;
            ++i;
        }
    }
    return holes;
}

} // namespace lockstep
