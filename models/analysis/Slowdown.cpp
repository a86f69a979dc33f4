#include "models/analysis/Slowdown.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace lockstep {

namespace {

/// A history that is level until `first`, and from there drops at once or falls steadily, fitted by least squares.
struct Decline {
    Slowdown slowdown;
    double level = 0;
    double misfit = 0; ///< the sum of squared residuals
    double explained = 0; ///< how much less that is than for a level history
};

Decline fitDecline(const std::vector<double>& logs, std::size_t first, bool isSudden)
{
    const auto count = static_cast<double>(logs.size());
    const auto shape = [&](std::size_t i) { return i < first ? 0 : isSudden ? 1 : static_cast<double>(i - first + 1); };
    double meanX = 0;
    double meanY = 0;
    for (std::size_t i = 0; i < logs.size(); ++i) {
        meanX += shape(i) / count;
        meanY += logs[i] / count;
    }
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (std::size_t i = 0; i < logs.size(); ++i) {
        xx += (shape(i) - meanX) * (shape(i) - meanX);
        xy += (shape(i) - meanX) * (logs[i] - meanY);
        yy += (logs[i] - meanY) * (logs[i] - meanY);
    }
    const double slope = xy / xx;
    return {{isSudden, first, 1 - std::exp(slope * shape(logs.size() - 1))},
            meanY - slope * meanX,
            yy - slope * xy,
            slope * xy};
}

} // namespace

std::optional<Slowdown> findSlowdown(std::span<const double> speeds)
{
    constexpr std::size_t Fewest = 4;
    constexpr std::size_t MostRecent = 400;
    // Every start is tried, so chance alone often gives two or three standard errors.
    constexpr double StandardErrors = 4;
    if (speeds.size() < Fewest)
        return {};
    const std::size_t skipped = speeds.size() - std::min(speeds.size(), MostRecent);
    std::vector<double> logs(speeds.size() - skipped);
    std::ranges::transform(speeds.subspan(skipped), logs.begin(), [](double speed) { return std::log(speed); });

    std::optional<Decline> best;
    for (const bool isSudden : {true, false}) {
        for (std::size_t first = 1; first < logs.size(); ++first) {
            const Decline fit = fitDecline(logs, first, isSudden);
            if (fit.slowdown.loss > 0 && (!best || fit.misfit < best->misfit))
                best = fit;
        }
    }
    if (!best || best->slowdown.loss <= RegressionMargin)
        return {};
    const double scatter = best->misfit / static_cast<double>(logs.size() - 2);
    const bool hasRecovered = logs.back() > best->level + std::log(1 - best->slowdown.loss / 2);
    if (hasRecovered || best->explained <= StandardErrors * StandardErrors * scatter)
        return {};
    best->slowdown.first += skipped;
    return best->slowdown;
}

} // namespace lockstep
