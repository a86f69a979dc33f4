#include "models/analysis/Quantile.h"

#include <bit>

namespace lockstep {
namespace {

/// Moves the values that pass to the front, and returns where the others begin.
template <typename Test>
double* moveToFront(double* begin, const double* end, Test test)
{
    double* others = begin;
    for (double* at = begin; at != end; ++at) {
        const double value = *at;
        *at = *others;
        *others = value;
        others += test(value) ? 1 : 0;
    }
    return others;
}

} // namespace

void selectNth(std::vector<double>& values, std::size_t nth)
{
    constexpr std::ptrdiff_t FewValues = 8;
    double* begin = values.data();
    double* end = begin + values.size();
    double* const wanted = begin + nth;
    // An order that defeats the choice of pivots is left to the standard library.
    for (auto rounds = 2 * std::bit_width(values.size()); rounds > 0 && end - begin > FewValues; --rounds) {
        const std::ptrdiff_t quarter = (end - begin) / 4;
        const auto [low, high] = std::minmax(begin[quarter], begin[2 * quarter]);
        const double pivot = std::max(low, std::min(high, begin[3 * quarter]));
        double* split = moveToFront(begin, end, [pivot](double value) { return value < pivot; });
        if (wanted < split) {
            end = split;
            continue;
        }
        // Few below the pivot may mean that many equal it, as the readings of a coarse timer do.
        if (split - begin < quarter / 2) {
            split = moveToFront(split, end, [pivot](double value) { return value <= pivot; });
            if (wanted < split)
                return;
        }
        begin = split;
    }
    std::nth_element(begin, wanted, end);
}

double quantileOf(std::vector<double>& values, double fraction)
{
    const double place = fraction * static_cast<double>(values.size() - 1);
    const auto index = static_cast<std::size_t>(place);
    selectNth(values, index);
    const double below = values[index];
    const double rest = place - static_cast<double>(index);
    if (rest == 0)
        return below;
    double above = values.back();
    for (std::size_t later = index + 1; later < values.size(); ++later)
        above = std::min(above, values[later]);
    return below + rest * (above - below);
}

} // namespace lockstep
