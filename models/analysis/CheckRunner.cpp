#include "models/analysis/CheckRunner.h"

#include "models/analysis/Checks.h"
#include "models/analysis/Resolution.h"
#include "models/analysis/metrics/Reinforcement.h"
#include "models/analysis/metrics/SideFigures.h"
#include "models/run/Workload.h"

#include <algorithm>

namespace lockstep {

CheckRunner::CheckRunner(const Run& baseline, const Run& candidate, const CompareOptions& options,
                         const std::vector<RunPtr>& repeats, Comparison& result)
    : m_baseline(baseline)
    , m_candidate(candidate)
    , m_options(options)
    , m_repeats(repeats)
    , m_result(result)
    , m_otherLosses(otherLosses(baseline, candidate))
    , m_reward(rewardToJudge(options, baseline, candidate))
{
}

const MetricPair& CheckRunner::pairOf(const std::string& metricName, const Aligned* known)
{
    if (const auto found = m_pairs.find(metricName); found != m_pairs.end())
        return found->second;
    return m_pairs[metricName] = MetricPair::of(m_baseline, m_candidate, metricName, m_options.window, known);
}

std::shared_ptr<const NoiseFloor> CheckRunner::noiseOf(const MetricPair& pair) const
{
    std::vector<const Series*> repeats;
    for (const RunPtr& repeat : m_repeats) {
        if (const Series* series = repeat->series(counterpartsOf(m_baseline, *repeat, pair.metric).candidate))
            repeats.push_back(series);
    }
    if (!pair.baseline || repeats.empty())
        return {};
    return std::make_shared<NoiseFloor>(measureNoise(*pair.baseline, repeats));
}

std::vector<Finding> CheckRunner::run()
{
    for (const Check& written : m_options.allChecks()) {
        Check check = appliedTo(written, m_options.metric);
        if (const auto margin = m_baseline.config.number("arg." + check.margin); margin >= 0 && !check.margin.empty())
            check.tolerance.rel = *margin;
        if (check.statistic == Statistic::PeakMemory) {
            const auto ratio = check.isOfEachRank ? worstRankRatio(m_baseline, m_candidate, m_result.memoryRatio)
                                                  : m_result.memoryRatio;
            m_result.checks.push_back(runRatioCheck(check, ratio, !m_baseline.peakMemoryMib.empty()));
        } else if (check.statistic == Statistic::Speedup) {
            const auto ratio = m_options.window.isGiven() ? m_result.speedup.window : m_result.speedup.overall;
            m_result.checks.push_back(runRatioCheck(check, ratio, statesSpeed(m_baseline)));
        } else {
            runOnItsMetrics(written, check);
        }
    }
    return std::move(m_findings);
}

/// A check may stand for the reward, for all that a glob matches, or for each of several losses.
void CheckRunner::runOnItsMetrics(const Check& written, const Check& check)
{
    if (m_reward)
        return runOn(*m_reward, rewardRule().checks.front(), false);
    const bool hasDefaultLimit = isDefault(m_options.rule, written);
    const std::string& glob =
        written.metric.empty() && !m_options.metricGlob.empty() ? m_options.metricGlob : check.metric;
    std::vector<std::string> names = metricsMatching(m_baseline, glob);
    if (names.empty()) {
        names = check.metric == metric::Loss ? m_otherLosses : names;
        names.insert(names.begin(), check.metric);
        for (const std::string& name : names)
            runOn(name, check, hasDefaultLimit);
        return;
    }
    std::ranges::stable_partition(names, [&](const std::string& name) { return name == m_options.metric; });
    std::size_t broken = 0;
    for (const std::string& name : names) {
        Check own = written;
        own.metric = name;
        m_globCap.cover(name);
        runOn(name, appliedTo(own, name), hasDefaultLimit);
        broken += m_result.checks.back().outcome == CheckResult::Outcome::Broken ? 1 : 0;
    }
    if (broken > GlobCap::MostAlike)
        m_findings.push_back(
            {Message("check-broken/more").with("broken", broken).with("count", names.size()).with("glob", glob),
             Severity::Info});
}

void CheckRunner::runOn(const std::string& metricName, Check check, bool hasDefaultLimit)
{
    const MetricPair& pair = pairOf(metricName);
    check.metric = metricName;
    const double usualFloor = check.tolerance.abs;
    if (hasDefaultLimit && pair.baseline)
        check.tolerance = withFloorFor(check.tolerance, *pair.baseline);
    if (check.tolerance.abs < usualFloor)
        m_findings.push_back(
            {Message("small-loss").with("metric", metricName).with("floor", check.tolerance.abs), Severity::Info});
    const bool isCompared = metricName == m_options.metric;
    if (usesRepeats(check) && !m_noises[metricName])
        m_noises[metricName] = isCompared ? m_result.noise : noiseOf(pair);
    const NoiseFloor* noise = m_noises[metricName].get();
    CheckResult& result = m_result.checks.emplace_back(runSeriesCheck(check, pair, noise));
    result.isWithinRounding = result.windows.empty() && isWithinRounding(result, pair, noise);
    if (const auto ratio = hasDefaultLimit ? ratioThatFloorHides(result, pair) : std::nullopt)
        m_findings.push_back(
            {Message("small-loss/hides").with("metric", metricName).with("ratio", *ratio), Severity::Warning});
    if (hasDefaultLimit && m_otherLosses.empty() && floorHidesNoise(result, pair)
        && !shareReward(m_baseline, m_candidate))
        m_findings.push_back({Message("small-loss/noise").with("metric", metricName), Severity::Warning});
    if (const auto unit = hasDefaultLimit ? unitThatHides(result, pair) : std::nullopt)
        m_findings.push_back(
            {Message("coarse-rounding/hides").with("metric", metricName).with("unit", *unit), Severity::Warning});
}

const NoiseFloor* CheckRunner::noiseUsedFor(const std::string& metricName) const
{
    const auto found = m_noises.find(metricName);
    return found == m_noises.end() ? nullptr : found->second.get();
}

bool CheckRunner::isOfLoss(const Check& check) const
{
    return metric::isLoss(check.metric) || std::ranges::count(m_otherLosses, check.metric) > 0;
}

} // namespace lockstep
