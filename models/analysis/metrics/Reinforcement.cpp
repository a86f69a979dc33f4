#include "models/analysis/metrics/Reinforcement.h"

#include "models/analysis/metrics/Globs.h"

namespace lockstep {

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

bool setsRolloutWork(std::string_view key)
{
    using metric::hasWord;
    // What is given for each device only divides the work.
    if (namesEvaluation(key) || hasWord(key, {"per_gpu", "per_device", "micro"}))
        return false;
    return hasWord(key, {"max_prompt_length", "max_response_length", "max_completion_length", "prompt_max_len",
                         "generate_max_len", "max_new_tokens", "max_total_sequence_length", "data_train_batch_size",
                         "gen_batch_size", "generation_batch_size", "rollout_batch_size", "ppo_mini_batch_size",
                         "ppo_epochs", "num_generations", "n_samples_per_prompt", "num_prompts_per_step"})
           || key.ends_with("rollout.n");
}

} // namespace lockstep
