#include "models/run/Workload.h"

#include <algorithm>

namespace lockstep {
namespace {

std::optional<double> countIn(const Config& config, std::string_view key)
{
    const auto number = config.number(key);
    return number >= 1 ? number : std::nullopt;
}

/// The training argument with the first of these names that is stated, in whatever section. Empty if sections disagree.
std::optional<double> argumentCalled(const Config& config, std::initializer_list<std::string_view> names)
{
    for (const std::string_view name : names) {
        std::optional<double> found;
        for (const auto& [key, statements] : config.all()) {
            const auto number = statements.front().number;
            if (!key.ends_with(name) || !key.starts_with(setting::ArgumentPrefix)
                || key[key.size() - name.size() - 1] != '.' || !(number >= 1)
                || metric::hasWord(key, {"eval", "evaluation", "val", "valid", "validation", "test", "rollout"}))
                continue;
            if (found && found != number)
                return std::nullopt;
            found = number;
        }
        if (found)
            return found;
    }
    return std::nullopt;
}

bool wasLaunchedOnSeveral(const Run& run)
{
    const Config& config = run.config;
    const Setting* distributed = config.find("arg.distributed");
    // torchrun sets one thread for each process only when it starts several.
    return !run.ranks.empty() || run.allocatedMibByRank.size() > 1 || config.find("version.nccl")
           || config.number("env.OMP_NUM_THREADS") == 1 || config.number("arg.n_gpu") > 1
           || config.number(setting::Dp) > 1 || config.number(setting::Tp) > 1 || config.number(setting::Pp) > 1
           || (distributed && distributed->sameValue(Setting::fromText("true", {})));
}

} // namespace

Workload::Workload(const Run& run)
    : devices(countIn(run.config, setting::WorldSize))
    , replicas(countIn(run.config, setting::Dp))
    , globalBatch(countIn(run.config, setting::GlobalBatch))
    , microBatch(countIn(run.config, setting::MicroBatch))
    , accumulation(countIn(run.config, setting::Ga).value_or(1))
    , sequence(countIn(run.config, setting::SeqLen))
    , tokens(countIn(run.config, "tokens_per_step"))
{
    const Config& config = run.config;
    if (!devices && !(argumentCalled(config, {"nnodes", "num_nodes"}) > 1))
        devices = argumentCalled(config, {"num_gpus", "n_gpus", "ngpus", "num_npus", "num_devices", "nproc_per_node"});
    hasSeveralDevices = devices ? *devices > 1 : wasLaunchedOnSeveral(run);
    if (!replicas && !(config.number(setting::Tp) > 1) && !(config.number(setting::Pp) > 1))
        replicas = devices;
    // A step of RL runs several models, each over many micro-batches of its own.
    if (!run.rewards.empty() && !config.find(setting::Ga))
        microBatch.reset();
    if (!globalBatch && !microBatch)
        bareBatch = argumentCalled(config, {"train_batch_size", "batch_size", "batchsize", "bs"});
    if (!tokens)
        tokens = argumentCalled(config, {"train_batch_tokens", "global_batch_tokens", "tokens_per_iter"});
}

bool statesSpeed(const Run& run)
{
    return !run.closingSpeed.empty()
           || std::ranges::any_of(SpeedMetrics, [&](const char* name) { return run.series(name) != nullptr; });
}

bool countsSteps(const Run& run)
{
    return run.stepAxis == StepAxis::Steps && std::ranges::count(run.findings, "assumed-step", &Finding::code) == 0
           && std::ranges::count(run.doubts, Doubt::About::Steps, &Doubt::about) == 0;
}

} // namespace lockstep
