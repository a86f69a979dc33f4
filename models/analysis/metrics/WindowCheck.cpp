#include "models/analysis/metrics/WindowCheck.h"

#include "models/analysis/metrics/Reinforcement.h"

#include <numbers>

namespace lockstep {
namespace {

constexpr std::size_t FewestPointsInWindow = 5;
constexpr std::size_t MostWindows = 5;

/// How far a mean of so many deltas may be from zero by chance.
class ChanceGap {
public:
    ChanceGap(const Aligned& aligned, std::span<const std::size_t> points)
    {
        // The jumps from one delta to the next show its noise, and no drift widens them.
        double jumps = 0;
        for (std::size_t i = 1; i < points.size(); ++i)
            jumps += std::abs(aligned.delta(points[i]) - aligned.delta(points[i - 1]));
        const auto count = static_cast<double>(points.size());
        const double deviation = jumps / std::max(count - 1, 1.0) / (2 * std::numbers::inv_sqrtpi);
        // Few points show the noise only roughly.
        m_ofOne = (3.5 + 12 / count) * deviation;
    }

    double operator()(std::size_t count) const { return m_ofOne / std::sqrt(static_cast<double>(count)); }

private:
    double m_ofOne = 0;
};

std::vector<WindowMeans> meansOver(const Aligned& aligned, std::span<const std::size_t> points, std::size_t count)
{
    std::vector<WindowMeans> windows(count);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t begin = i * points.size() / count;
        const auto own = points.subspan(begin, (i + 1) * points.size() / count - begin);
        windows[i].steps = {aligned.steps[own.front()], aligned.steps[own.back()]};
        for (const std::size_t point : own) {
            windows[i].baseline += aligned.baseline[point] / static_cast<double>(own.size());
            windows[i].candidate += aligned.candidate[point] / static_cast<double>(own.size());
        }
    }
    return windows;
}

double gainOver(const std::vector<WindowMeans>& windows)
{
    const auto [low, high] = std::ranges::minmax(windows, {}, &WindowMeans::baseline);
    return high.baseline - low.baseline;
}

/// A reward may start at zero or cross it, so its size is that of its largest mean, or how far it came.
double sizeOver(const std::vector<WindowMeans>& windows)
{
    double size = gainOver(windows);
    for (const WindowMeans& window : windows)
        size = std::max(size, std::abs(window.baseline));
    return size;
}

/// Where the baseline gains little, the limit is narrower, or a run that learnt nothing would be inside it.
double rewardTolerance(Tolerance tolerance, const std::vector<WindowMeans>& windows)
{
    const double size = sizeOver(windows);
    return tolerance.at(std::clamp(5 * gainOver(windows), size / 2, size));
}

/// How far the furthest repeat's mean is from the baseline's.
double repeatGap(const NoiseFloor& noise, StepRange steps)
{
    const IndexRange indices = indicesIn(noise.steps, steps);
    double furthest = 0;
    for (const Column<double>& deltas : noise.deltas) {
        double sum = 0;
        for (std::size_t i = indices.begin; i < indices.end; ++i)
            sum += std::isfinite(deltas[i]) ? deltas[i] / static_cast<double>(indices.size()) : 0;
        furthest = std::max(furthest, std::abs(sum));
    }
    return furthest;
}

double timesLimit(const WindowMeans& window)
{
    const double gap = std::abs(window.candidate - window.baseline);
    return gap == 0 ? 0 : gap / window.limit;
}

Finding windowGapFinding(Message message, Severity severity, const std::string& metricName, const WindowMeans& window)
{
    return {std::move(message)
                .with("metric", metricName)
                .with("first", window.steps.first)
                .with("last", window.steps.last)
                .with("baseline", window.baseline)
                .with("candidate", window.candidate)
                .with("limit", window.limit),
            severity, window.steps.first};
}

} // namespace

void checkWindowMeans(const MetricPair& pair, IndexRange indices, const NoiseFloor* noise, CheckResult& result)
{
    const Aligned& aligned = pair.aligned;
    const Check& check = result.check;
    std::vector<std::size_t> points;
    for (std::size_t i = indices.begin; i < indices.end; ++i) {
        if (aligned.isFinite(i))
            points.push_back(i);
    }
    if (points.empty())
        return;

    // More windows show sooner when the runs part, and fewer show a smaller gap.
    const ChanceGap chance(aligned, points);
    std::size_t count = std::clamp<std::size_t>(points.size() / FewestPointsInWindow, 1, MostWindows);
    std::vector<WindowMeans> windows = meansOver(aligned, points, count);
    while (count > 2 && 5 * chance(points.size() / count) > sizeOver(windows))
        windows = meansOver(aligned, points, --count);

    const bool isReward = isRewardOf(*pair.baselineRun, pair.names.baseline);
    for (std::size_t i = 0; i < count; ++i) {
        WindowMeans& window = windows[i];
        const double byChance = chance(points.size() / count);
        double tolerance = isReward ? rewardTolerance(check.tolerance, windows) : check.tolerance.at(window.baseline);
        // However large a constant the reward holds, most of a clear gain must be matched.
        if (const double gain = window.baseline - windows.front().baseline;
            isReward && i + 1 == count && gain > 4 * byChance)
            tolerance = std::min(tolerance, 0.75 * gain);
        window.limit = std::max({tolerance, byChance, noise ? 2 * repeatGap(*noise, window.steps) : 0});
        // An honest run may take off a little sooner or later, but it must arrive.
        if (isReward && i + 1 < count)
            window.limit += std::abs(windows[i + 1].baseline - windows[i == 0 ? 0 : i - 1].baseline) / 4;
        window.isBroken =
            exceeds(window.baseline, window.candidate, window.limit)
            && (check.side == Side::Both || (check.side == Side::Above) == (window.candidate > window.baseline));
    }

    const WindowMeans furthest = std::ranges::max(
        windows, {}, [](const WindowMeans& each) { return std::pair(each.isBroken, timesLimit(each)); });
    result.points = points.size();
    result.failing = static_cast<std::size_t>(std::ranges::count_if(windows, &WindowMeans::isBroken));
    result.measured = furthest.candidate - furthest.baseline;
    result.measuredRelative = relativeDelta(furthest.baseline, furthest.candidate);
    result.step = furthest.steps.first;
    result.outcome = result.failing > 0 ? CheckResult::Outcome::Broken : CheckResult::Outcome::Held;
    result.windows = std::move(windows);
}

std::optional<Finding> windowFinding(const CheckResult& result, const MetricPair& pair)
{
    const std::string& name = result.check.metric;
    const std::vector<WindowMeans>& windows = result.windows;
    if (result.points < FewestPointsInWindow)
        return Finding{Message("too-noisy/few").with("metric", name).with("count", result.points), Severity::Warning};

    // Seeds differ by more than their noise shows, so a reward fails only when it is clearly lower.
    const bool isReward = isRewardOf(*pair.baselineRun, pair.names.baseline);
    const double margin = rewardTolerance(result.check.tolerance, windows);
    const auto fails = [&](const WindowMeans& window) {
        return window.isBroken && (!isReward || window.baseline - window.candidate > window.limit + margin);
    };
    const auto worst = std::ranges::max(
        windows, {}, [&](const WindowMeans& each) { return std::tuple(fails(each), each.isBroken, timesLimit(each)); });
    if (fails(worst))
        return windowGapFinding(Message("check-broken/windows"), Severity::Error, name, worst);
    if (worst.isBroken)
        return windowGapFinding(Message("far-off/windows"), Severity::Warning, name, worst);

    const double size = sizeOver(windows);
    if (size == 0)
        return Finding{Message("too-noisy/zero").with("metric", name), Severity::Warning};
    if (windows.back().limit > std::max(size / 2, result.check.tolerance.at(size)))
        return windowGapFinding(Message("too-noisy"), Severity::Warning, name, windows.back());
    return {};
}

} // namespace lockstep
