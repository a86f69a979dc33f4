#include "tests/models/analysis/diagnosis/Pairs.h"

#include "models/analysis/Shortcuts.h"
#include "models/analysis/diagnosis/Cause.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

double driftingAt(Step step)
{
    return rerunAt(step) + std::max(0.0, step - 150) * 0.002;
}

double gradientAt(Step step)
{
    return 2 + 0.3 * jitter(step, 4);
}

/// From ln(50,000) down.
double fromScratchAt(Step step)
{
    return 4 + 6.9 * std::exp((1 - step) / 100) + 0.05 * (jitter(step, 1) - jitter(1, 1));
}

void stateTexts(Pair& pair, const std::string& key, const std::string& before, const std::string& after)
{
    pair.baseline.config.set(key, Setting::fromText(before, Origin::Log));
    pair.candidate.config.set(key, Setting::fromText(after, Origin::Log));
}

Cause causeIn(const Pair& pair, const std::string& id)
{
    const auto cause = pair.result().cause;
    REQUIRE(cause);
    REQUIRE(cause->message.id() == id);
    return *cause;
}

/// The window's first stage must give the verdict that stays.
void checkKeptFromPassing(const Pair& pair, const std::string& id)
{
    Paces paces(DefaultWarmupSteps);
    const Comparison first = compare(pair.baseline, pair.candidate, {}, {}, {paces}, Causes::Later);
    REQUIRE(first.verdict == Verdict::Inconclusive);
    CHECK(first.reasons.front().message.id() == id);
    CHECK(std::ranges::count(pair.result().findings, causeIn(pair, id).code(), &Finding::code) == 1);

    Pair waived = pair;
    waived.options.waived = {std::string(first.reasons.front().code())};
    CHECK(waived.result().verdict == Verdict::Pass);
    CHECK_FALSE(waived.result().cause);
}

} // namespace

TEST_CASE("A cause names the one setting that differs, and no path, port, name or time")
{
    Pair pair(driftingAt);
    stateTexts(pair, "env.SOME_NEW_SWITCH", "0", "1");
    stateTexts(pair, "env.MASTER_PORT", "6000", "6001");
    stateTexts(pair, "arg.run_name", "old", "new");
    stateTexts(pair, "arg.start_time", "10:00", "11:00");
    stateTexts(pair, "arg.store", "/a/x", "/b/y");
    stateTexts(pair, setting::Dataset, "/mnt/a/wiki", "/data/wiki/");
    const Cause cause = causeIn(pair, "drift");
    CHECK(cause.settings == Ids{"env.SOME_NEW_SWITCH"});
    CHECK(textIn(cause, "suspects") == "suspects/only");
}

TEST_CASE("A cause's suspects are ranked by what they can do to a run")
{
    const auto withSettings = [](Pair pair) {
        stateTexts(pair, "arg.dataloader_shuffle", "True", "False");
        stateTexts(pair, "arg.use_flash_attn", "False", "True");
        stateTexts(pair, "version.torch", "2.4", "2.5");
        return pair;
    };
    CHECK(causeIn(withSettings(Pair(driftingAt)), "drift").settings
          == Ids{"arg.use_flash_attn", "version.torch", "arg.dataloader_shuffle"});
    const Pair reshuffled([](Step step) { return trendAt(step) + 0.05 * jitter(step, 3); });
    CHECK(causeIn(withSettings(reshuffled), "data-order").settings.front() == "arg.dataloader_shuffle");
}

TEST_CASE("A variable that only one run sets is a suspect, unless the logs are of different kinds")
{
    Pair pair(driftingAt);
    pair.candidate.config.set("env.FAST_MATH", Setting::fromText("1", Origin::Log));
    CHECK(causeIn(pair, "drift").settings == Ids{"env.FAST_MATH"});
    pair.baseline.format = "another";
    CHECK(causeIn(pair, "drift").settings.empty());
}

TEST_CASE("Scaled gradients keep a run from passing, and the cause is the setting that was chosen")
{
    Pair pair(rerunAt);
    pair.log(metric::GradNorm, gradientAt, [](Step step) { return 2 * gradientAt(step); });
    pair.set(setting::Cp, 1, 2);
    pair.set(setting::Dp, 8, 4);
    pair.set(setting::Ga, 4, 8);
    checkKeptFromPassing(pair, "scale-factor/changed-setting");
    CHECK(pair.result().cause->settings.front() == setting::Cp);
}

TEST_CASE("Gradients that grow apart keep a run from passing, but not a norm that is logged after clipping")
{
    Pair pair(rerunAt);
    pair.log(metric::GradNorm, gradientAt, [](Step step) { return gradientAt(step) * (step < 250 ? 1 : 3); });
    checkKeptFromPassing(pair, "gradient-gap");
    CHECK(pair.result().cause->step == 250);
    pair.log(metric::GradNorm, [](Step step) { return 2 * gradientAt(step); }, [](Step) { return 1; });
    CHECK(pair.result().verdict == Verdict::Pass);
}

TEST_CASE("One layer's gradients keep a run from passing, and are its cause")
{
    Pair pair(rerunAt);
    for (const char* name : {"grad_norm/a", "grad_norm/b", "grad_norm/c"})
        pair.log(name, gradientAt, [](Step step) { return gradientAt(step) * (1 + 0.3 * jitter(step, 9)); });
    CHECK(pair.result().verdict == Verdict::Pass);
    pair.log("grad_norm/b", gradientAt, [](Step step) { return gradientAt(step) * (step < 90 ? 1 : 5); });
    checkKeptFromPassing(pair, "gradient-gap");
    CHECK(pair.result().cause->metrics.front() == "grad_norm/b");
    pair.log("grad_norm/b", gradientAt, [](Step) { return 0; });
    checkKeptFromPassing(pair, "gradient-gap/none");
}

TEST_CASE("Another learning rate keeps a run from passing, unless it is close")
{
    Pair pair(rerunAt);
    pair.log(metric::Lr, [](Step) { return 1e-4; }, [](Step) { return 2e-4; });
    checkKeptFromPassing(pair, "lr-schedule");
    pair.log(metric::Lr, [](Step) { return 1e-4; }, [](Step) { return 1.03e-4; });
    CHECK(pair.result().verdict == Verdict::Pass);
    CHECK_FALSE(pair.result().cause);
}

TEST_CASE("A lasting gap where only accumulation differs is its cause, inside the tolerance too")
{
    Pair pair([](Step step) { return rerunAt(step) * 1.012; });
    CHECK(pair.result().verdict == Verdict::Pass);
    pair.set(setting::Ga, 1, 4);
    pair.set(setting::MicroBatch, 4, 1);
    checkKeptFromPassing(pair, "accumulation");
    CHECK(pair.result().cause->settings == Ids{setting::Ga, setting::MicroBatch});
    stateTexts(pair, setting::Dtype, "fp32", "bf16");
    CHECK(pair.result().verdict == Verdict::Pass);
}

TEST_CASE("A loss that dips at even distances is the cause, and one that dips now and then is not")
{
    const auto dipping = [](int period) {
        return [=](Step step) { return rerunAt(step) * (static_cast<int>(step) % period == 0 ? 0.6 : 1); };
    };
    const int period = GENERATE(2, 7, 190);
    CHECK(causeIn(Pair(dipping(period)), "periodic/dip").value == period);
    CHECK(textIn(causeIn(Pair(lossAt, 400, dipping(period)), "periodic/dip"), "run") == "base");
    const Pair uneven([](Step step) { return rerunAt(step) * (step == 30 || step == 100 || step == 350 ? 0.6 : 1); });
    CHECK_FALSE(findingOf(uneven.findings(), "periodic"));
    for (int seed = 10; seed < 110; ++seed)
        CHECK_FALSE(
            findingOf(Pair([=](Step step) { return lossAt(step) + jitter(step, seed); }, 11).findings(), "periodic"));
}

TEST_CASE("Updates that are skipped for overflow are the cause of a loss that lags")
{
    Pair lagging([](Step step) { return rerunAt(step) - trendAt(step) + trendAt(std::max(1.0, step - 15)); });
    lagging.log("number of skipped iterations", [](Step) { return 0; }, [](Step step) { return step <= 15 ? 1 : 0; });
    CHECK(causeIn(lagging, "overflow/counted").value == 15);

    Pair stuck([](Step step) { return lossAt(step) - trendAt(step) + trendAt(1); });
    causeIn(stuck, "flat");
    stuck.candidate.tellsOfOverflows = true;
    causeIn(stuck, "overflow/told");
}

TEST_CASE("A baseline that itself diverges is the cause")
{
    const auto blowingUp = [](int seed) {
        return [=](Step step) { return step < 200 ? lossAt(step) : 9 + jitter(step, seed); };
    };
    causeIn(Pair(blowingUp(5), 400, blowingUp(6)), "unstable/both");
    causeIn(Pair(rerunAt, 400, blowingUp(6)), "unstable/baseline");
    causeIn(Pair(blowingUp(5)), "drift/sudden");
}

TEST_CASE("Another seed is the cause only of what a seed can do")
{
    Pair near([](Step step) { return 1.01 * trendAt(step) + 0.05 * jitter(step, 3); });
    near.set(setting::Seed, 1, 2);
    CHECK(causeIn(near, "other-seed").settings == Ids{setting::Seed});
    Pair far(driftingAt);
    far.set(setting::Seed, 1, 2);
    causeIn(far, "drift");
}

TEST_CASE("A first loss of ln(vocabulary) clears no weights as the cause")
{
    const Curve parting = [](Step step) { return fromScratchAt(step) + (step > 1 ? 0.5 : 0); };
    causeIn(Pair(parting, 400, fromScratchAt), "first-step/optimizer-or-weights");
    Pair known(parting, 400, fromScratchAt);
    known.set("arg.vocab_size", 256, 256);
    causeIn(known, "first-step/update");

    const Pair unloaded(fromScratchAt, 400, [](Step step) { return 3.5 + 0.05 * jitter(step, 1); });
    CHECK(textIn(causeIn(unloaded, "first-step/untrained"), "run") == "new");
}

TEST_CASE("Where only the logged loss differs, that is the cause")
{
    Pair pair([](Step step) { return lossAt(step) + 0.2 * jitter(step, 7); });
    pair.log(metric::GradNorm, gradientAt, gradientAt);
    causeIn(pair, "first-step/logged");
}

TEST_CASE("Other batches from a resume on are its cause")
{
    Pair pair([](Step step) { return step <= 200 ? rerunAt(step) : trendAt(step) + 0.05 * jitter(step - 200, 1); });
    pair.candidate.resumeSteps = {201};
    causeIn(pair, "data-order/resume");

    const auto quietAt = [](Step step, int seed) { return trendAt(step) + 0.01 * jitter(step, seed); };
    Pair quiet([&](Step step) { return quietAt(step, step <= 200 ? 1 : 3); }, 400,
               [&](Step step) { return quietAt(step, 1); });
    CHECK(quiet.result().verdict == Verdict::Pass);
    quiet.candidate.resumeSteps = {201};
    checkKeptFromPassing(quiet, "data-order/resume");
}

TEST_CASE("A metric that parts before the loss gives the cause its step")
{
    const Pair pair(driftingAt);
    Comparison result = pair.result();
    result.partedMetrics = {{"grad_norm/layer.3", 120, 30}, {"grad_norm", 200, 9}};
    const auto cause = causeOf(pair.baseline, pair.candidate, result);
    CHECK(cause->code() == "drift");
    CHECK(cause->step == 120);
    CHECK(cause->metrics == Ids{"grad_norm/layer.3"});
    result.partedMetrics = {{"grad_norm", 300, 9}};
    CHECK(causeOf(pair.baseline, pair.candidate, result)->metrics.empty());
}

TEST_CASE("A slower run has that as its cause, unless its hardware is another")
{
    Pair pair(rerunAt);
    pair.log(
        metric::StepTimeMs, [](Step step) { return 100 + jitter(step, 6); },
        [](Step step) { return 125 + jitter(step, 7); });
    CHECK_FALSE(pair.result().cause);
    stateTexts(pair, "version.nccl", "2.20", "2.21");
    CHECK(causeIn(pair, "slower").settings == Ids{"version.nccl"});
    CHECK(pair.result().verdict == Verdict::Pass);
    stateTexts(pair, setting::Device, "h100", "a100");
    CHECK_FALSE(pair.result().cause);
}

TEST_CASE("Other work is the cause of curves that part, but not of one that is flat")
{
    Pair pair(driftingAt);
    pair.set(setting::SeqLen, 512, 1024);
    CHECK(causeIn(pair, "config-mismatch/work").settings == Ids{setting::SeqLen});
    pair.candidate.metrics[metric::Loss] =
        seriesOver(1, 400, [](Step step) { return lossAt(step) - trendAt(step) + trendAt(1); });
    causeIn(pair, "flat");
}

TEST_CASE("Runs that stray and meet again have no cause, and only they are likened to honest reruns")
{
    const Pair straying([](Step step) { return rerunAt(step) + std::max(0.0, 0.2 - std::abs(step - 100) / 400); });
    REQUIRE(findingOf(straying.findings(), "drift"));
    CHECK_FALSE(straying.result().cause);
    Pair upgraded = straying;
    stateTexts(upgraded, "version.torch", "2.4", "2.5");
    CHECK(causeIn(upgraded, "drift/passing").settings == Ids{"version.torch"});
    stateTexts(upgraded, setting::Device, "h100", "a100");
    CHECK_FALSE(upgraded.result().cause);

    const Pair noisy([](Step step) { return lossAt(step) + 0.08 * jitter(step, 5); });
    CHECK(noisy.result().findings.back().message.id() == "no-cause-found");
    CHECK_FALSE(noisy.result().cause);

    const Pair oneSided([](Step step) { return rerunAt(step) + (step > 9 && jitter(step, 8) > 0.6 ? 0.1 : 0); });
    CHECK(unexplainedFailure(oneSided.result()).message.id() == "no-cause-found/apart");
}

TEST_CASE("A run's results and the checkpoint that it wrote are no suspects")
{
    Pair pair(driftingAt);
    stateTexts(pair, "arg.loss_end", "2.07", "2.57");
    stateTexts(pair, "arg.runtime_sec", "1124.7", "187.9");
    stateTexts(pair, setting::Checkpoint, "/w/start.npz", "/w/start.npz");
    stateTexts(pair, "arg.checkpoint", "/w/a/end.pth", "/w/b/end.pkl");
    stateTexts(pair, "arg.checkpoint_sha256", "83a7", "8d4e");
    stateTexts(pair, "arg.final_lr", "0", "0.001");
    CHECK(causeIn(pair, "drift").settings == Ids{"arg.final_lr"});
}

TEST_CASE("Losses that scatter to both sides are no steady multiple")
{
    const auto scattered = [](double factor, double width) {
        return Pair([=](Step step) { return factor * lossAt(step) * std::exp(width * jitter(step, 5)); }).ids();
    };
    CHECK(std::ranges::count(scattered(1.5, 0.1), "scale-factor") == 1);
    CHECK(std::ranges::count(scattered(1.5, 0.9), "scale-factor") == 0);
}

TEST_CASE("An epoch's loss is not from before any update")
{
    Pair pair([](Step step) { return rerunAt(step) + 0.3; });
    pair.only("first-step/forward");
    pair.baseline.stepAxis = pair.candidate.stepAxis = StepAxis::Epochs;
    pair.only("first-step/earlier");
}

TEST_CASE("No error builds up between runs that begin apart, or do other work")
{
    Pair apart([](Step step) { return driftingAt(step) + (step < 4 ? 1.2 * std::cos(3 * step) : 0); });
    apart.baseline.stepAxis = apart.candidate.stepAxis = StepAxis::Epochs;
    apart.only("first-step/earlier");

    Pair longer(driftingAt);
    longer.set(setting::SeqLen, 2048, 4096);
    CHECK(longer.ids().empty());
    longer.options.waived = {setting::SeqLen};
    longer.only("drift");
}

TEST_CASE("The mean of an epoch's last step alone may stray further before it is a spike")
{
    const auto spikes = [](Step lastStep) {
        Pair pair(rerunAt);
        for (Run* run : {&pair.baseline, &pair.candidate}) {
            Series means;
            for (int record = 1; record <= 200; ++record) {
                const bool isRaised = record == 150 && run == &pair.candidate;
                means.append(record == 150 ? lastStep : 20 * record,
                             2 + 0.025 * jitter(record, 1) + (isRaised ? 0.13 : 0));
            }
            run->metrics[metric::Loss] = means;
        }
        return std::ranges::count(pair.ids(), "spike") == 1;
    };
    CHECK(spikes(3000));
    CHECK_FALSE(spikes(2981));
}

TEST_CASE("Single samples against larger batches of the same data do not drift")
{
    const auto sampleAt = [](Step step) {
        return jitter(step, 6) > 0.9 ? 7 + jitter(step, 7) : 0.2 + 0.02 * jitter(step, 7);
    };
    const Ids ids = Pair([](Step step) { return 0.45 + 0.02 * jitter(step, 8); }, 800, sampleAt).ids();
    CHECK(std::ranges::none_of(ids, [](const std::string& id) { return id.starts_with("drift"); }));
}

TEST_CASE("Other batches, and not one spike, are why nearly every step is outside")
{
    const Pair pair([](Step step) { return step == 200 ? 30 : trendAt(step) + 1.2 * jitter(step, 3); }, 400,
                    [](Step step) { return trendAt(step) + 1.2 * jitter(step, 1); });
    CHECK(std::ranges::count(pair.ids(), "spike") == 1);
    causeIn(pair, "data-order");
}
