#include "models/analysis/diagnosis/Onset.h"

#include <algorithm>
#include <array>
#include <utility>

namespace lockstep::diagnosis {
namespace {

constexpr std::size_t MostBlocks = 160;

using Shape = double (*)(double);

constexpr Shape Jump = [](double) { return 1.0; };

/// How a gap may open, as the time since its onset goes from 0 to 1: at once, steadily, ever faster, or levelling off.
constexpr std::array<Shape, 10> Shapes = {
    Jump,
    [](double time) { return time; },
    [](double time) { return time * std::sqrt(std::sqrt(time)); },
    [](double time) { return time * std::sqrt(time); },
    [](double time) { return time * std::sqrt(time * std::sqrt(time)); },
    [](double time) { return time * time; },
    [](double time) { return time * (4 - time); },
    [](double time) { return time * (2 - time); },
    [](double time) { return 1 - (1 - time) * (1 - time) * (1 - time); },
    [](double time) { return time / (0.15 + time); },
};

struct Fit {
    std::size_t begin = 0;
    Shape shape = Jump;
    double height = 0;
    double explained = 0; ///< sum of squares

    double shapeAt(std::size_t index, std::size_t count) const
    {
        return index < begin ? 0
                             : shape((static_cast<double>(index - begin) + 0.5) / static_cast<double>(count - begin));
    }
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
    const double plain = std::min(0.95 * std::ranges::max(means), std::max(10.0, 25 * noiseLevel(means)));
    const auto blocks = std::ranges::find_if(means, [&](double value) { return value >= plain; }) - means.begin();
    return std::min(apart.end, apart.begin + (static_cast<std::size_t>(blocks) + 2) * blockSize);
}

/// Least squares, after taking from each value the part that it inherits from the one before.
Fit bestFit(Values values, std::size_t latest, double autocorrelation)
{
    Fit best{.begin = latest};
    for (std::size_t begin = 0; begin <= latest; ++begin) {
        for (const Shape shape : Shapes) {
            Fit fit{begin, shape};
            double product = 0;
            double squares = 0;
            double previous = 0;
            for (std::size_t index = begin; index < values.size(); ++index) {
                const double model = fit.shapeAt(index, values.size());
                const double fresh = model - autocorrelation * std::exchange(previous, model);
                product += fresh * (values[index] - (index > 0 ? autocorrelation * values[index - 1] : 0));
                squares += fresh * fresh;
            }
            fit.height = product / squares;
            fit.explained = product * fit.height;
            if (fit.height > 0 && fit.explained > best.explained)
                best = fit;
        }
    }
    return best;
}

/// The deltas of honest runs are autocorrelated, and a plain fit would take a stray before the gap for its beginning.
Fit fitWithAutocorrelation(Values values, std::size_t latest)
{
    const Fit plain = bestFit(values, latest, 0);
    std::vector<double> rest(values.size());
    for (std::size_t index = 0; index < values.size(); ++index)
        rest[index] = values[index] - plain.height * plain.shapeAt(index, values.size());
    return bestFit(values, latest, std::clamp(correlation(rest, slice(rest, 1, rest.size())), 0.0, 0.95));
}

/// The point within `near` from which the curve is closer to its new level than to zero.
std::size_t exactJump(Values excess, IndexRange near, double level)
{
    std::size_t found = near.begin;
    double sum = 0;
    double lowest = 0;
    for (std::size_t index = near.begin; index + 1 < near.end; ++index) {
        sum += excess[index] - level / 2;
        if (sum < lowest) {
            lowest = sum;
            found = index + 1;
        }
    }
    return found;
}

} // namespace

Onset findOnset(Values excess, IndexRange apart)
{
    const Values opening = excess.first(endOfOpening(excess, apart));
    const std::size_t blockSize = blockSizeFor(opening.size());
    const std::vector<double> means = blockMeans(opening, blockSize);

    const Fit fit = fitWithAutocorrelation(means, apart.begin / blockSize);
    Onset onset{fit.begin * blockSize, fit.shape == Jump};
    // A jump within a long run can hide in one block of the fit.
    const double level = median(slice(excess, apart.begin, 8));
    const bool risesAtOnce = apart.begin > 0 && excess[apart.begin] - excess[apart.begin - 1] > 0.6 * level;
    if (risesAtOnce && std::abs(median(sliceBefore(excess, apart.begin, 8))) < level / 4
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
