#pragma once

#include "models/run/Series.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace lockstep {

/// The limit on |delta| at a step is max(abs, rel * |baseline|).
struct Tolerance {
    double abs = 0;
    double rel = 0;

    double at(double baseline) const { return std::max(abs, rel * std::abs(baseline)); }
    bool operator==(const Tolerance&) const = default;
};

/// Whether the candidate is strictly further than `limit` from the baseline, as a person would judge from the
/// printed numbers: 1.0100 against 1.0000 is inside 0.01, though their doubles are a little further apart.
inline bool exceeds(double baseline, double candidate, double limit)
{
    const double rounding = 4 * std::numeric_limits<double>::epsilon() * std::max(std::abs(baseline), limit);
    return std::abs(candidate - baseline) > (limit > 0 ? limit + rounding : 0);
}

/// The steps to judge. An open end is the baseline's.
struct Window {
    std::optional<Step> first;
    std::optional<Step> last;
    std::optional<std::size_t> lastCount; ///< only this many shared records, from the end

    bool isGiven() const { return first || last || lastCount; }
    bool operator==(const Window&) const = default;
};

enum class Statistic {
    EveryStep,
    FirstStep,
    LastStep,
    MeanAbsDelta, ///< mean |delta| against abs, or mean |relative delta| against rel: either will do
    Mean, ///< the candidate's mean against the baseline's
    Median,
    PeakMemory, ///< of the whole run, in the first kind that both have
    Speedup, ///< at least 1 - rel
    WindowMeans, ///< the mean over each of a few windows, with the limit widened to the curves' own noise
};

/// Which way a difference counts: `Above` fails only a candidate that is higher than the baseline.
enum class Side { Both, Above, Below };

/// Failing points that are forgiven: clamp(floor(fraction * N), least, most), and always fewer than N.
struct Allowance {
    static constexpr std::size_t Unlimited = std::numeric_limits<int>::max();

    double fraction = 0;
    std::size_t least = 0;
    std::size_t most = 0;

    bool operator==(const Allowance&) const = default;
};

struct Check {
    std::string metric; ///< empty for the metric that the user compares
    Statistic statistic = Statistic::EveryStep;
    Tolerance tolerance;
    bool absForLossesOnly = false; ///< 0.01 suits a loss; it would pass any learning rate
    double noiseFactor = 0; ///< widens the tolerance to this many times the noise floor
    Side side = Side::Both;
    Allowance allowance;
    Window window; ///< intersected with the user's
    std::size_t skipRecords = 0; ///< leaves out the baseline's first records
    std::optional<Step> appliesUpToSteps; ///< only for a baseline that ends at or before this step
    std::optional<Step> appliesAboveSteps;
    bool onlyIfLogged = false; ///< passed over when the baseline lacks the metric
    bool isOfEachRank = false; ///< for peak memory
    std::string margin; ///< the key under which a baseline file may state its own `rel`

    static Check minSpeedup(double ratio)
    {
        return {.statistic = Statistic::Speedup, .tolerance = {.rel = 1 - ratio}, .side = Side::Below};
    }

    static Check maxMemoryRatio(double ratio)
    {
        return {.statistic = Statistic::PeakMemory, .tolerance = {.rel = ratio - 1}, .side = Side::Above};
    }

    bool operator==(const Check&) const = default;
};

/// False for the checks on a whole run's memory and speed.
inline bool readsSeries(const Check& check)
{
    return check.statistic != Statistic::PeakMemory && check.statistic != Statistic::Speedup;
}

struct Rule {
    std::string name;
    std::string description;
    std::string source; ///< whose rule it is
    std::vector<Check> checks;
    std::vector<std::string> markers; ///< modes that a candidate's log must show, such as that the compiler ran

    /// Every step within max(0.01, 2%).
    static Rule standard()
    {
        return {.name = "default", .checks = {{.tolerance = {.abs = 0.01, .rel = 0.02}, .absForLossesOnly = true}}};
    }

    static Rule fromTolerance(Tolerance tolerance) { return {.name = "custom", .checks = {{.tolerance = tolerance}}}; }

    bool operator==(const Rule&) const = default;
};

} // namespace lockstep
