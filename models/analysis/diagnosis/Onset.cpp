#include "models/analysis/diagnosis/Onset.h"

#include <algorithm>
#include <array>

namespace lockstep::diagnosis {
namespace {

constexpr std::size_t MostBlocks = 160;

/// How a gap may open, as the time since its onset goes from 0 to 1. The first is a jump.
constexpr std::array<double (*)(double), 7> Shapes = {
    [](double) { return 1.0; },
    [](double time) { return time; },
    [](double time) { return time * (1 + time); },
    [](double time) { return time * (0.25 + time); },
    [](double time) { return time * time; },
    [](double time) { return time * (2 - time); },
    [](double time) { return time / (0.3 + time); },
};

std::vector<double> blockMeans(Values values, std::size_t blockSize)
{
    std::vector<double> means;
    for (std::size_t begin = 0; begin < values.size(); begin += blockSize)
        means.push_back(mean(slice(values, begin, blockSize)));
    return means;
}

std::size_t blockSizeFor(std::size_t count)
{
    return (count + MostBlocks - 1) / MostBlocks;
}

/// A little past where the gap is plain. What it does afterwards says nothing of how it began.
std::size_t endOfOpening(Values excess, IndexRange apart)
{
    const Values gap = slice(excess, apart.begin, apart.size());
    const std::size_t blockSize = std::max<std::size_t>(3, blockSizeFor(gap.size()));
    const std::vector<double> means = blockMeans(gap, blockSize);
    const double plain = std::min(0.95 * std::ranges::max(means), std::max(5.0, 12 * noiseLevel(means)));
    const auto blocks = std::ranges::find_if(means, [&](double value) { return value >= plain; }) - means.begin();
    return std::min(apart.end, apart.begin + (static_cast<std::size_t>(blocks) + 2) * blockSize);
}

/// The sum of squares that the shape explains, at its best height.
double fitOf(Values values, double (*shape)(double))
{
    double product = 0;
    double squares = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const double height = shape((static_cast<double>(index) + 0.5) / static_cast<double>(values.size()));
        product += height * values[index];
        squares += height * height;
    }
    return product > 0 ? product * product / squares : 0;
}

/// The point within `near` from which the curve is closer to its new level than to zero.
std::size_t exactJump(Values excess, IndexRange near, double level)
{
    std::size_t jump = near.begin;
    double sum = 0;
    double lowest = 0;
    for (std::size_t index = near.begin; index + 1 < near.end; ++index) {
        sum += excess[index] - level / 2;
        if (sum < lowest) {
            lowest = sum;
            jump = index + 1;
        }
    }
    return jump;
}

} // namespace

Onset findOnset(Values excess, IndexRange apart)
{
    const Values opening = excess.first(endOfOpening(excess, apart));
    const std::size_t blockSize = blockSizeFor(opening.size());
    const std::vector<double> means = blockMeans(opening, blockSize);

    Onset onset{.index = apart.begin};
    double best = 0;
    for (std::size_t block = 0; block * blockSize <= apart.begin; ++block) {
        for (const auto shape : Shapes) {
            if (const double fit = fitOf(Values(means).subspan(block), shape); fit > best) {
                best = fit;
                onset = {block * blockSize, shape == Shapes.front()};
            }
        }
    }
    // A jump within a long run can hide in one block of the fit.
    const double level = median(slice(excess, apart.begin, 8));
    if (level > 1 && std::abs(median(sliceBefore(excess, apart.begin, 8))) < level / 4
        && noiseLevel(opening) < level / 4)
        return {apart.begin, true};
    if (onset.isSudden) {
        const IndexRange near{onset.index - std::min(onset.index, blockSize),
                              std::min(opening.size(), onset.index + blockSize + 1)};
        onset.index = exactJump(excess, near, mean(opening.subspan(onset.index)));
    }
    return onset;
}

} // namespace lockstep::diagnosis
