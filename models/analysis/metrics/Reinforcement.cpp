#include "models/analysis/metrics/Reinforcement.h"

#include "models/analysis/Coverage.h"
#include "models/analysis/Quantile.h"

namespace lockstep {
namespace {

/// The candidate's median over the baseline's, if it lies beyond `far` either way and nearly all of its points do too.
std::optional<double> farRatio(const Aligned& aligned, IndexRange indices, double far)
{
    constexpr std::size_t FewestPoints = 5;
    std::vector<double> baseline;
    std::vector<double> candidate;
    for (std::size_t i = indices.begin; i < indices.end; ++i) {
        if (aligned.isFinite(i)) {
            baseline.push_back(std::abs(aligned.baseline[i]));
            candidate.push_back(std::abs(aligned.candidate[i]));
        }
    }
    if (baseline.size() < FewestPoints)
        return {};
    const double ratio = quantileOf(candidate, 0.5) / quantileOf(baseline, 0.5);
    const bool isAbove = ratio > far && quantileOf(candidate, 0.1) > quantileOf(baseline, 0.9);
    const bool isBelow = ratio < 1 / far && quantileOf(candidate, 0.9) < quantileOf(baseline, 0.1);
    return std::isfinite(ratio) && (isAbove || isBelow) ? std::optional(ratio) : std::nullopt;
}

} // namespace

Rule rewardRule()
{
    return {.name = "reward", .checks = {{.statistic = Statistic::WindowMeans, .tolerance = {.rel = 0.1}}}};
}

bool isRewardOf(const Run& run, std::string_view name)
{
    return std::ranges::count(run.rewards, name) > 0;
}

std::optional<std::string> rewardToJudge(const CompareOptions& options, const Run& baseline, const Run& candidate)
{
    const bool isOverWindows =
        (options.rule.name == Rule::standard().name && options.rule.checks == Rule::standard().checks)
        || options.rule.checks == rewardRule().checks;
    if (!isOverWindows || !options.metricGlob.empty() || baseline.rewards.empty() || candidate.rewards.empty())
        return {};
    if (isRewardOf(baseline, options.metric))
        return options.metric;
    if (options.isMetricChosen || options.metric != metric::Loss)
        return {};
    const auto shared = std::ranges::find_first_of(baseline.rewards, candidate.rewards);
    return shared == baseline.rewards.end() ? baseline.rewards.front() : *shared;
}

std::vector<Finding> examinePolicySigns(const Run& baseline, const Run& candidate, const Window& window)
{
    std::vector<Finding> findings;
    for (const std::string& name : baseline.policySigns) {
        const MetricPair pair = MetricPair::of(baseline, candidate, name, window);
        const IndexRange judged = pair.judged();
        // Other seeds stay well within these.
        const double far = metric::hasWord(name, {"length", "len", "tokens"}) ? 1.5 : 3;
        for (const IndexRange part : {judged, {judged.end - judged.size() / 4, judged.end}}) {
            const auto ratio = farRatio(pair.aligned, part, far);
            if (!ratio)
                continue;
            const Step step = pair.aligned.steps[part.begin];
            findings.push_back({Message("far-off/policy").with("metric", name).with("ratio", *ratio).with("step", step),
                                Severity::Warning, step});
            break;
        }
    }
    return findings;
}

bool setsRolloutWork(std::string_view key)
{
    using metric::hasWord;
    // What is given for each device only divides the work.
    if (hasWord(key, {"eval", "val", "valid", "validation", "test", "per_gpu", "per_device", "micro"}))
        return false;
    return hasWord(key, {"max_prompt_length", "max_response_length", "max_completion_length", "prompt_max_len",
                         "generate_max_len", "max_new_tokens", "max_total_sequence_length", "data_train_batch_size",
                         "gen_batch_size", "generation_batch_size", "rollout_batch_size", "ppo_mini_batch_size",
                         "ppo_epochs", "num_generations", "n_samples_per_prompt", "num_prompts_per_step"})
           || key.ends_with("rollout.n");
}

} // namespace lockstep
