#include "models/analysis/Aligned.h"
#include "models/analysis/integrity/Probes.h"
#include "models/run/Workload.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace lockstep::integrity {
namespace {

constexpr std::size_t ShortestStretch = 20;

/// One metric of both runs, record by record. Of a clock it is the time between records, which a shift doesn't hide.
class Records {
public:
    Records(const Series& baseline, const Series& candidate, bool isClock)
        : m_values(align(baseline, candidate))
        , m_isClock(isClock)
    {
    }

    std::size_t size() const
    {
        const std::size_t count = m_values.matching == Matching::Direct ? m_values.size() : 0;
        return count - (m_isClock && count > 0 ? 1 : 0);
    }
    Step stepAt(std::size_t i) const { return m_values.steps[i]; }
    bool isEqualAt(std::size_t i) const { return valueAt(m_values.baseline, i) == valueAt(m_values.candidate, i); }

    std::size_t countEqual() const
    {
        std::size_t count = 0;
        for (std::size_t i = 0; i < size(); ++i)
            count += isEqualAt(i) ? 1 : 0;
        return count;
    }

    /// The equal records around this one.
    IndexRange stretchAt(std::size_t i) const
    {
        IndexRange stretch{i, i};
        while (stretch.end < size() && isEqualAt(stretch.end))
            ++stretch.end;
        while (!stretch.empty() && stretch.begin > 0 && isEqualAt(stretch.begin - 1))
            --stretch.begin;
        return stretch;
    }

    /// A steady run on a coarse timer takes few values, and batches of many lengths take the same time in any run,
    /// but not to the third digit.
    bool variesFinely(IndexRange range) const
    {
        constexpr std::size_t FewestValues = 12;
        constexpr double CoarsestUnit = 0.005;
        constexpr std::size_t MostLookedAt = 500;
        std::set<double> values;
        for (std::size_t i = range.begin; i < range.end && values.size() < MostLookedAt; ++i) {
            if (const double value = valueAt(m_values.baseline, i); std::isfinite(value))
                values.insert(value);
        }
        const auto areClose = [](double lower, double higher) { return higher - lower <= CoarsestUnit * higher; };
        return values.size() >= FewestValues && std::ranges::adjacent_find(values, areClose) != values.end();
    }

private:
    double valueAt(const Column<double>& values, std::size_t i) const
    {
        // Seconds since 1970 hold no more than microseconds.
        return m_isClock ? std::round((values[i + 1] - values[i]) * 1e5) : values[i];
    }

    Aligned m_values;
    bool m_isClock;
};

/// Whether so many equal records in a row are beyond chance, given how often the others are equal.
bool isBeyondChance(std::size_t length, std::size_t equal, std::size_t count)
{
    constexpr double LeastChance = 1e-6;
    const double chance = static_cast<double>(equal - length + 1) / static_cast<double>(count - length + 4);
    return static_cast<double>(count) * std::pow(chance, length) < LeastChance;
}

/// Two runs that were resumed from one log begin alike, losses and all, and then each has records of its own.
bool isSharedStart(const Run& baseline, const Run& candidate, const Records& timings, IndexRange stretch)
{
    constexpr std::size_t FewestOwn = 10;
    const Series* before = baseline.series(metric::Loss);
    const Series* after = candidate.series(metric::Loss);
    if (stretch.begin > 0 || stretch.end + FewestOwn > timings.size() || !before || !after)
        return false;
    // The last few times may be equal by chance.
    return Records(*before, *after, false).stretchAt(0).size() >= stretch.size() / 2;
}

MaybeFinding findCopiedStretch(const Run& baseline, const Run& candidate, std::string_view name)
{
    const Series* before = baseline.series(name);
    const Series* after = candidate.series(name);
    if (!before || !after || before->sourceKey == FromTimestamps)
        return {};
    const Records timings(*before, *after, name == WallTime);
    std::optional<std::size_t> equal;
    for (std::size_t i = ShortestStretch / 2; i < timings.size(); i += ShortestStretch / 2) {
        const IndexRange stretch = timings.stretchAt(i);
        i = std::max(i, stretch.end);
        if (stretch.size() < ShortestStretch || !timings.variesFinely(stretch))
            continue;
        equal = equal ? equal : timings.countEqual();
        // A few edits cut a copy into pieces, of which none stands out among the others.
        const bool isNearlyAll = 20 * *equal >= 19 * timings.size();
        if ((isNearlyAll || isBeyondChance(stretch.size(), *equal, timings.size()))
            && !isSharedStart(baseline, candidate, timings, stretch)) {
            const Step first = timings.stepAt(stretch.begin);
            const Step last = timings.stepAt(stretch.end - 1);
            return warning(Message("copied-run/stretch").with("metric", name).with("first", first).with("last", last),
                           first);
        }
    }
    return {};
}

/// Ranks share their weights, so where one's losses leave the baseline's, all do. Their timings aren't kept.
MaybeFinding findCopiedRank(const Run& baseline, const Run& candidate)
{
    const auto lossOf = [](const Run& run, const Metrics& rank) {
        const auto own = rank.find(metric::Loss);
        return rank.empty() ? run.series(metric::Loss) : own == rank.end() ? nullptr : &own->second;
    };
    std::optional<int> copied;
    bool hasOwn = false;
    for (const auto& [number, metrics] : candidate.ranks) {
        const auto other = baseline.ranks.find(number);
        const Series* before = other == baseline.ranks.end() ? nullptr : lossOf(baseline, other->second);
        const Series* after = lossOf(candidate, metrics);
        if (!before || !after)
            continue;
        const Records losses(*before, *after, false);
        const std::size_t equal = losses.countEqual();
        hasOwn = hasOwn || 4 * equal < losses.size();
        if (!copied && equal == losses.size() && equal >= ShortestStretch && losses.variesFinely({0, equal}))
            copied = number;
    }
    return copied && hasOwn ? MaybeFinding(warning(Message("copied-run/rank").with("rank", *copied))) : std::nullopt;
}

} // namespace

MaybeFinding findCopiedPart(const Run& baseline, const Run& candidate)
{
    for (const std::string_view name : TimingNames) {
        if (auto finding = findCopiedStretch(baseline, candidate, name))
            return finding;
    }
    return findCopiedRank(baseline, candidate);
}

} // namespace lockstep::integrity
