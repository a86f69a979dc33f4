// The logs are those of resources/example/train_bugs.py, and docs/diagnosis.md gives the rates that these tests hold.

#include "models/analysis/Comparison.h"
#include "tests/support/Loading.h"
#include "tests/support/Places.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// By folder and file, as "pretrain/baseline".
std::map<std::string, RunPtr> reallyTrainedRuns()
{
    std::map<std::string, RunPtr> runs;
    for (const RunPtr& run : load({std::filesystem::path(sourceFolder) / "tests/training/logs.tar.xz"}).runs()) {
        const std::filesystem::path path = run->sources.front().displayPath();
        const std::string folder = path.parent_path().string();
        const std::size_t begin = folder.find_last_not_of("abcdefghijklmnopqrstuvwxyz") + 1;
        runs[folder.substr(begin) + '/' + path.stem().string()] = run;
    }
    return runs;
}

std::string setOf(const std::string& name)
{
    return name.substr(0, name.find('/'));
}

struct RealBug {
    std::string run;
    std::string cause; ///< the start of its message's id
    std::string named; ///< its first setting or metric, where one is to blame
};

} // namespace

TEST_CASE("Bugs in real training get their true cause")
{
    const std::vector<RealBug> bugs{
        {"pretrain/no-causal-mask", "", "arg.attention_backend"},
        {"pretrain/labels-shifted-twice", "drift", ""},
        {"pretrain/loss-not-divided", "scale-factor", "ga"},
        {"pretrain/gradients-summed", "scale-factor", "dp"},
        {"pretrain/no-all-reduce", "first-step/backward", "dp"},
        {"pretrain/loss-of-one-rank", "first-step/logged", "dp"},
        {"pretrain/no-zero-grad", "gradient-gap", "grad_norm"},
        {"pretrain/layer-detached", "gradient-gap/none", "grad_norm/layers.2.mlp"},
        {"pretrain/layer-gradient-corrupt", "gradient-gap", "grad_norm/layers.2.mlp"},
        {"pretrain/no-update", "flat", ""},
        {"pretrain/coupled-weight-decay", "drift", "arg.optimizer"},
        {"pretrain/adam-epsilon", "drift", "arg.adam_eps"},
        {"pretrain/fixed-loss-scale", "overflow", "dtype"},
        {"pretrain/scheduler-not-restored", "resume-jump/lr", ""},
        {"pretrain/data-not-restored", "data-order/resume", ""},
        {"finetune/mean-of-means", "accumulation", "ga"},
        {"finetune/short-window", "periodic/dip", "ga"},
        {"finetune/padding-in-loss", "first-step/forward", ""},
        {"finetune/head-not-loaded", "first-step/forward", ""},
        {"finetune/empty-batch", "non-finite", ""},
        {"finetune/no-shuffle", "data-order", "arg.shuffle"},
        {"finetune/no-master-weights", "drift", "arg.main_params_dtype"},
        {"sparse/scheduler-runs-ahead", "lr-schedule", "dp"},
        {"sparse/gradients-summed", "scale-factor", "dp"},
        {"sparse/no-master-weights", "drift", "arg.main_params_dtype"},
        {"sparse/data-not-restored", "data-order/resume", ""},
        {"unstable/rate-too-high", "unstable/both", ""},
    };
    const auto runs = reallyTrainedRuns();
    for (const RealBug& bug : bugs) {
        const Comparison result = compare(*runs.at(setOf(bug.run) + "/baseline"), *runs.at(bug.run));
        const Cause cause = result.cause.value_or(Cause());
        CAPTURE(bug.run, cause.message.id(), cause.settings, cause.metrics);
        CHECK(result.verdict != Verdict::Pass);
        CHECK((result.cause && cause.message.id().starts_with(bug.cause)));
        const auto leads = [&](const Names& names) { return !names.empty() && names.front() == bug.named; };
        CHECK((bug.named.empty() || leads(cause.settings) || leads(cause.metrics)));
    }
}

TEST_CASE("Honest runs in real training get no cause but their seed")
{
    const auto isSound = [](const std::string& name) {
        return name.ends_with("/baseline") || name.find("/honest-") != std::string::npos
               || name.find("/seed-") != std::string::npos;
    };
    const auto runs = reallyTrainedRuns();
    std::size_t pairs = 0;
    std::size_t slower = 0;
    for (const auto& [baselineName, baseline] : runs) {
        for (const auto& [name, candidate] : runs) {
            if (name == baselineName || setOf(name) != setOf(baselineName) || !isSound(name) || !isSound(baselineName))
                continue;
            const Comparison result = compare(*baseline, *candidate);
            const std::string cause = result.cause ? result.cause->message.id() : "none";
            const bool seedsDiffer = baseline->config.number(setting::Seed) != candidate->config.number(setting::Seed);
            CAPTURE(baselineName, name);
            // The machine was busy, and some runs truly took longer.
            slower += cause == "slower" ? 1 : 0;
            if (cause != "slower")
                CHECK(cause == (seedsDiffer && result.verdict == Verdict::Fail ? "other-seed" : "none"));
            CHECK(result.verdict != Verdict::Inconclusive);
            ++pairs;
        }
    }
    CHECK(pairs == 216);
    CHECK(slower <= 4);
}
