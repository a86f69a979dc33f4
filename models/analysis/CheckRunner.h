#pragma once

#include "models/analysis/Comparison.h"
#include "models/analysis/Coverage.h"
#include "models/analysis/metrics/Globs.h"

namespace lockstep {

/// Carries out each check of a rule on the metrics that it stands for, and keeps those metrics aligned.
class CheckRunner {
public:
    CheckRunner(const Run& baseline, const Run& candidate, const CompareOptions& options,
                const std::vector<RunPtr>& repeats, Comparison& result);

    /// `known` is the alignment, if it has been made before.
    const MetricPair& pairOf(const std::string& metricName, const Aligned* known = nullptr);
    /// Null without repeats.
    std::shared_ptr<const NoiseFloor> noiseOf(const MetricPair& pair) const;

    /// Fills in the result's checks, once it has its noise, speedup and memory ratio. Tells of limits that don't suit.
    std::vector<Finding> run();

    /// Null unless a check on that metric used one.
    const NoiseFloor* noiseUsedFor(const std::string& metricName) const;
    bool isOfLoss(const Check& check) const;
    bool isOfReward(const Check& check) const { return check.metric == m_reward; }
    GlobCap& globCap() { return m_globCap; }

private:
    void runOnItsMetrics(const Check& written, const Check& check);
    void runOn(const std::string& metricName, Check check, bool hasDefaultLimit);

    const Run& m_baseline;
    const Run& m_candidate;
    const CompareOptions& m_options;
    const std::vector<RunPtr>& m_repeats;
    Comparison& m_result;
    std::vector<std::string> m_otherLosses;
    std::optional<std::string> m_reward;
    std::map<std::string, MetricPair> m_pairs;
    std::map<std::string, std::shared_ptr<const NoiseFloor>> m_noises;
    GlobCap m_globCap;
    std::vector<Finding> m_findings;
};

} // namespace lockstep
