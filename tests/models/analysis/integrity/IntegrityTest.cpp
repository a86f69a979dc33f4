#include "models/analysis/integrity/Integrity.h"

#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

#include <random>

using namespace lockstep;
using namespace lockstep::test;

namespace {

using Ids = std::vector<std::string>;
using Curve = std::function<double(Step)>;

constexpr int LastStep = 300;

double rounded(double value, int decimals)
{
    const double scale = std::pow(10, decimals);
    return std::round(value * scale) / scale;
}

/// From -1 to 1, and the same for the same arguments.
double jitter(Step step, unsigned seed)
{
    std::mt19937 engine(seed * 100'000 + static_cast<unsigned>(step));
    return static_cast<double>(engine()) / std::mt19937::max() * 2 - 1;
}

double lossAt(Step step)
{
    return rounded(2 + 3 * std::exp(-step / 80) + 0.05 * jitter(step, 0), 5);
}

std::vector<Finding> allFindings(const Run& baseline, const Run& candidate)
{
    std::vector<Finding> findings = checkIntegrity(baseline, candidate);
    if (const auto copy = findCopy(baseline, candidate))
        findings.insert(findings.begin(), *copy);
    return findings;
}

void put(Run& run, const std::string& name, const Curve& valueAt)
{
    run.metrics[name] = seriesOver(1, LastStep, valueAt);
}

/// A deterministic job: every seed has the same losses, and step times of its own around 800 ms.
Run timedRun(unsigned seed)
{
    Run run = runOf("run", seriesOver(1, LastStep, lossAt));
    run.format = "trainer";
    put(run, metric::StepTimeMs, [seed](Step step) { return rounded(800 + 20 * jitter(step, seed), 1); });
    return run;
}

/// Stamps each record in whole ticks, as if a step took `factor` times its logged time, after a pause.
Run stamped(Run run, double factor, const Curve& pauseBefore = {}, double tick = 1)
{
    const Series& times = *run.series(metric::StepTimeMs);
    double now = 1.9e9;
    put(run, "wall_time_s", [&](Step step) {
        now += factor * times.values[*times.indexOf(step)] / 1000 + (pauseBefore ? pauseBefore(step) : 0);
        return std::floor(now / tick) * tick;
    });
    return run;
}

Run without(Run run, StepRange dropped)
{
    for (auto& [name, series] : run.metrics) {
        Series kept;
        for (std::size_t i = 0; i < series.size(); ++i) {
            if (!dropped.contains(series.steps[i]))
                kept.append(series.steps[i], series.values[i]);
        }
        series = kept;
    }
    return run;
}

Ids idsOf(const Run& candidate, const Run& baseline = timedRun(1))
{
    Ids ids;
    for (const Finding& finding : allFindings(baseline, candidate)) {
        CHECK(concernsIntegrity(finding));
        ids.push_back(finding.message.id());
    }
    return ids;
}

double valueOf(const Run& candidate)
{
    return allFindings(timedRun(1), candidate).at(0).value.value_or(NAN);
}

} // namespace

TEST_CASE("The same losses are a copy only with the same timings")
{
    CHECK(idsOf(timedRun(2)).empty());
    CHECK(idsOf(timedRun(1)) == Ids{"copied-run/timings"});
    CHECK(idsOf(without(timedRun(1), {200, LastStep})) == Ids{"copied-run/timings"});

    Run faster = timedRun(1);
    put(faster, metric::StepTimeMs, [](Step step) { return rounded(0.8 * rounded(800 + 20 * jitter(step, 1), 1), 1); });
    CHECK(idsOf(faster) == Ids{"copied-run/scaled"});
    CHECK(std::abs(valueOf(faster) - 0.8) < 1e-4);
}

TEST_CASE("Timings that barely vary agree by chance")
{
    Run run = timedRun(1);
    put(run, metric::StepTimeMs, [](Step step) { return std::fmod(step, 50) == 0 ? 900 : 800; });
    CHECK(idsOf(run, run).empty());
}

TEST_CASE("One file twice and one run in two formats are told as such")
{
    Run run = timedRun(1);
    run.sources = {{.path = "logs/a.log"}};
    run.metrics[metric::Loss].positions.set(0, {.line = 3});
    CHECK(idsOf(run, run) == Ids{"copied-run/same-file"});

    Run table = timedRun(1);
    table.format = "csv";
    put(table, metric::Loss, [](Step step) { return rounded(lossAt(step), 3); });
    CHECK(idsOf(table, run) == Ids{"copied-run/formats"});
}

TEST_CASE("An offset is remarked only when it is constant to the last digit")
{
    Run run = timedRun(2);
    for (const double offset : {0.003, -0.00001}) {
        put(run, metric::Loss, [offset](Step step) { return rounded(lossAt(step) + offset, 5); });
        CHECK(idsOf(run) == Ids{"copied-run/offset"});
        CHECK(std::abs(valueOf(run) - offset) < 1e-9);
    }
    put(run, metric::Loss, [](Step step) { return rounded(lossAt(step) + 0.003 + 0.00005 * jitter(step, 3), 5); });
    CHECK(idsOf(run).empty());

    const auto stuckAt = [](double loss) { return runOf("stuck", seriesOf(std::vector(50, loss))); };
    CHECK(idsOf(stuckAt(2.5), stuckAt(2.25)).empty());
}

TEST_CASE("Step times are held against the clock")
{
    CHECK(idsOf(stamped(timedRun(2), 1.02)).empty());
    CHECK(idsOf(stamped(timedRun(2), 1.25)) == Ids{"timing-mismatch/clock-slower"});
    CHECK(std::abs(valueOf(stamped(timedRun(2), 1.25)) - 1.25) < 0.01);
    CHECK(idsOf(stamped(timedRun(2), 0.5)) == Ids{"timing-mismatch/clock-faster"});
}

TEST_CASE("Warm-up, checkpoints, restarts and a coarse clock are allowed for")
{
    const Curve checkpoints = [](Step step) { return std::fmod(step, 20) == 0 ? 45 : 0; };
    CHECK(idsOf(stamped(timedRun(2), 1, checkpoints)).empty());
    CHECK(idsOf(stamped(timedRun(2), 1.5, checkpoints)) == Ids{"timing-mismatch/clock-slower"});
    CHECK(idsOf(stamped(timedRun(2), 1, [](Step step) { return step < 8 ? 100 : 0; })).empty());
    CHECK(idsOf(stamped(timedRun(2), 1, {}, 60)).empty());
    CHECK(idsOf(stamped(timedRun(2), 1, [](Step step) { return step == 100 ? -3600 : 0; })).empty());

    Run resumed = stamped(timedRun(2), 1, [](Step step) { return step == 150 ? 7200 : 0; });
    resumed.resumeSteps = {150};
    CHECK(idsOf(resumed).empty());

    Run evaluated = stamped(timedRun(2), 1, [](Step /*step*/) { return 3; });
    put(evaluated, metric::EvalLoss, lossAt);
    CHECK(idsOf(evaluated).empty());
}

TEST_CASE("A logged rate is held against the batch and the step time")
{
    const auto rated = [](unsigned seed, double factor) {
        Run run = timedRun(seed);
        configure(run, {{setting::GlobalBatch, 64}});
        put(run, metric::SamplesPerS,
            [=](Step step) { return rounded(factor * 64'000 / (800 + 20 * jitter(step, seed)), 2); });
        return run;
    };
    CHECK(idsOf(rated(2, 1)).empty());
    CHECK(idsOf(rated(2, 1.3)) == Ids{"timing-mismatch/rate"});
    // A low rate may leave out padding, unless the baseline shows that this framework's doesn't.
    CHECK(idsOf(rated(2, 0.7)).empty());
    CHECK(idsOf(rated(2, 0.7), rated(1, 1)) == Ids{"timing-mismatch/rate"});
    CHECK(idsOf(rated(2, 2), rated(1, 2)).empty());
}

TEST_CASE("Holes are missing steps, and an early end or a sparser log is not")
{
    const auto findings = checkIntegrity(timedRun(1), without(timedRun(2), {120, 124}));
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].message.id() == "missing-steps/holes");
    CHECK(findings[0].step == 120);
    CHECK(findings[0].value == 5);

    CHECK(idsOf(without(timedRun(2), {120, LastStep})).empty());
    CHECK(idsOf(runOf("sparse", seriesOver(10, LastStep, lossAt, 10))).empty());
    CHECK(idsOf(without(timedRun(2), {120, 124}), without(timedRun(1), {120, 124})).empty());
}

TEST_CASE("A lone record is missing only if nothing stands in its place")
{
    const auto lacking = [](bool keepsLine) {
        Run run = without(timedRun(2), {120, 120});
        Series& loss = run.metrics[metric::Loss];
        for (std::uint32_t i = 0; i < loss.size(); ++i)
            loss.positions.set(i, {.line = keepsLine ? static_cast<std::uint32_t>(loss.steps[i]) : i + 1});
        return run;
    };
    CHECK(idsOf(lacking(false)) == Ids{"missing-steps/holes"});
    CHECK(idsOf(lacking(true)).empty());
}

TEST_CASE("Consumed samples have to add up, with or without ramp-up")
{
    const auto consuming = [](const Curve& batchAt, Step skipAt, bool logsBatch) {
        Run run = timedRun(2);
        configure(run, {{setting::GlobalBatch, 48}});
        double consumed = 0;
        put(run, "consumed samples", [&](Step step) { return consumed += batchAt(step) * (step == skipAt ? 4 : 1); });
        if (logsBatch)
            put(run, "global batch size", batchAt);
        return run;
    };
    const Curve rampUp = [](Step step) { return std::min(48.0, 16 * std::ceil(step / 40)); };
    for (const bool logsBatch : {false, true}) {
        CHECK(idsOf(consuming(rampUp, 0, logsBatch)).empty());
        CHECK(idsOf(consuming(rampUp, 200, logsBatch)) == Ids{"missing-steps/samples"});
        CHECK(valueOf(consuming(rampUp, 200, logsBatch)) == 3 * 48);
    }
}

TEST_CASE("A smaller model or sequence is named, and other shapes are not")
{
    const auto shaped = [](unsigned seed, double layers, double sequence) {
        Run run = timedRun(seed);
        configure(run, {{setting::Layers, layers}, {setting::SeqLen, sequence}});
        return run;
    };
    const Run baseline = shaped(1, 32, 4096);
    CHECK(idsOf(shaped(2, 24, 4096), baseline) == Ids{"config-mismatch/smaller-model"});
    CHECK(idsOf(shaped(2, 32, 2048), baseline) == Ids{"config-mismatch/smaller-sequence"});
    CHECK(idsOf(shaped(2, 40, 2048), baseline).empty());
    CHECK(idsOf(timedRun(2), baseline).empty());
}

TEST_CASE("A copy keeps a pair from a pass, and leads the likely causes")
{
    const Comparison comparison = compare(timedRun(1), timedRun(1));
    CHECK(comparison.verdict == Verdict::Inconclusive);
    REQUIRE(findingOf(comparison.findings, "identical"));
    CHECK(comparison.findings.front().code() == "copied-run");
}

TEST_CASE("A stretch of the baseline's timings is a copy, whatever the losses are")
{
    const auto spliced = [](StepRange copied, bool keepsLosses) {
        Run run = timedRun(2);
        put(run, metric::StepTimeMs,
            [&](Step step) { return rounded(800 + 20 * jitter(step, copied.contains(step) ? 1 : 2), 1); });
        put(run, metric::Loss, [&](Step step) {
            return keepsLosses && copied.contains(step) ? lossAt(step) : lossAt(step) + 0.001 * jitter(step, 4);
        });
        return run;
    };
    CHECK(idsOf(spliced({1, LastStep}, false)) == Ids{"copied-run/stretch"});
    CHECK(idsOf(spliced({100, 130}, true)) == Ids{"copied-run/stretch"});
    CHECK(idsOf(spliced({1, 150}, false)) == Ids{"copied-run/stretch"});
    // Both were resumed from one log.
    CHECK(idsOf(spliced({1, 150}, true)).empty());
}

TEST_CASE("The baseline's clock is a copy even when it is shifted, unless it is coarse")
{
    const auto clocked = [](unsigned seed, double tick) {
        Run run = timedRun(seed);
        Series clock = *stamped(timedRun(1), 1, {}, tick).series("wall_time_s");
        put(run, "wall_time_s", [&](Step step) { return clock.values[*clock.indexOf(step)] + 3600 * seed; });
        put(run, metric::Loss, [&](Step step) { return lossAt(step) + 0.001 * jitter(step, seed + 4); });
        return run;
    };
    CHECK(idsOf(clocked(2, 0.001), clocked(1, 0.001)) == Ids{"copied-run/stretch"});
    CHECK(idsOf(clocked(2, 1), clocked(1, 1)).empty());
}

TEST_CASE("One rank can't have the baseline's losses where another hasn't")
{
    const auto job = [](unsigned seed, unsigned seedOfSecond) {
        Run run = timedRun(seed);
        const auto lossOf = [](unsigned its) {
            return seriesOver(1, LastStep, [its](Step step) { return lossAt(step) + 0.001 * jitter(step, its + 4); });
        };
        run.metrics[metric::Loss] = lossOf(seed);
        run.ranks = {{0, {}}, {1, {{metric::Loss, lossOf(seedOfSecond + 10)}}}};
        return run;
    };
    CHECK(idsOf(job(2, 1), job(1, 1)) == Ids{"copied-run/rank"});
    CHECK(idsOf(job(2, 2), job(1, 1)).empty());
}
