#include "models/analysis/metrics/ShownMetric.h"

#include "models/analysis/metrics/BinnedGaps.h"
#include "models/analysis/metrics/Globs.h"
#include "models/analysis/metrics/Reinforcement.h"
#include "models/run/Parallel.h"

namespace lockstep {
namespace {

/// The largest gap, over a tenth of the steps, between the first run and any other.
double widestGapIn(const std::string& name, const Run& first, const std::vector<RunPtr>& runs)
{
    const Series& own = *first.series(name);
    double widest = 0;
    for (const RunPtr& run : runs) {
        const Series* other = run.get() == &first ? nullptr : run->series(name);
        const metrics::BinnedGaps gaps =
            other ? metrics::binGaps(own, *other, {own.range(), std::min<std::size_t>(own.size(), 10)})
                  : metrics::BinnedGaps();
        for (const metrics::BinnedGaps::Bin& bin : gaps.bins)
            widest = std::max(widest, bin.size);
    }
    return widest;
}

} // namespace

CompareOptions withShownMetric(CompareOptions options, const std::vector<RunPtr>& runs)
{
    for (const RunPtr& run : runs) {
        const std::vector<std::string> names = metricsMatching(*run, options.metric);
        if (names.empty())
            continue;
        std::vector<double> gaps(names.size());
        parallelFor(names.size(), [&](std::size_t i) { gaps[i] = widestGapIn(names[i], *run, runs); });
        options.metricGlob = options.metric;
        options.metric = names[static_cast<std::size_t>(std::ranges::max_element(gaps) - gaps.begin())];
        return options;
    }
    return withRewardShown(std::move(options), runs);
}

CompareOptions withRewardShown(CompareOptions options, const std::vector<RunPtr>& runs)
{
    // A run with no curves, such as one that crashed at its start, has no say.
    const auto first = std::ranges::find_if(runs, [](const RunPtr& run) { return !run->metrics.empty(); });
    const auto isJudgedByReward = [&](const RunPtr& run) {
        return run->metrics.empty() || rewardToJudge(options, **first, *run).has_value();
    };
    if (first != runs.end() && std::ranges::all_of(runs, isJudgedByReward)) {
        options.metric = *rewardToJudge(options, **first, **first);
        if (options.rule.checks == Rule::standard().checks)
            options.rule = rewardRule();
    }
    return options;
}

void showSameReward(std::vector<RunPtr>& runs, const std::string& name)
{
    if (std::ranges::none_of(runs, [&](const RunPtr& run) { return isRewardOf(*run, name); }))
        return;
    for (RunPtr& run : runs) {
        if (run->rewards.empty() || run->series(name) || !run->series(run->rewards.front()))
            continue;
        auto shown = std::make_shared<Run>(*run);
        shown->metrics[name] = run->metrics.at(run->rewards.front());
        shown->rewards.push_back(name);
        run = std::move(shown);
    }
}

} // namespace lockstep
