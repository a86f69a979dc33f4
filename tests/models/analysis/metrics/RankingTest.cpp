#include "models/analysis/metrics/Ranking.h"

#include "models/analysis/metrics/Families.h"
#include "models/analysis/metrics/ShownMetric.h"
#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

#include <random>

namespace lockstep::test {
namespace {

using namespace test;

/// What the candidate's norm is multiplied by, for a layer and a step.
using LayerFactor = std::function<double(int, Step)>;

std::string layerName(int layer)
{
    return "grad_norm/layers." + std::to_string(layer) + ".mlp";
}

/// Runs with one seed have the same noise. `rounding` is how far their values are apart besides.
Run layeredRun(unsigned seed, double rounding = 0, const LayerFactor& factor = {}, int layers = 12, int steps = 100)
{
    std::mt19937 batches(seed);
    std::mt19937 machine(seed + 1000);
    const auto around = [](std::mt19937& source, double width) { return 1 + width * (source() % 2001 / 1000.0 - 1); };
    Run run =
        runOf("run", seriesOver(1, steps, [&](Step step) { return (2 + 20 / (step + 5)) * around(batches, 0.02); }));
    for (int layer = 0; layer < layers; ++layer) {
        const double size = around(batches, 0.3);
        run.metrics[layerName(layer)] = seriesOver(1, steps, [&](Step step) {
            return size * around(batches, 0.2) * around(machine, rounding) * (factor ? factor(layer, step) : 1);
        });
    }
    return run;
}

LayerFactor inLayer(int faulty, StepRange steps, double factor)
{
    return [=](int layer, Step step) { return layer == faulty && steps.contains(step) ? factor : 1; };
}

std::string partedIn(const Run& candidate, const Run& baseline = layeredRun(1))
{
    std::string text;
    for (const PartedMetric& parted : compare(baseline, candidate).partedMetrics)
        text.append(parted.name).append("@").append(std::to_string(static_cast<int>(parted.step))).append(" ");
    return text;
}

} // namespace

TEST_CASE("The layer that leaves the others is named, with its step")
{
    CHECK(partedIn(layeredRun(1, 0.004, inLayer(7, {50, 100}, 1.3))) == "grad_norm/layers.7.mlp@50 ");
    CHECK(partedIn(layeredRun(1, 0.004, inLayer(2, {1, 100}, 0))) == "grad_norm/layers.2.mlp@1 ");
    CHECK(partedIn(layeredRun(1, 0.004, inLayer(3, {40, 40}, 5))) == "grad_norm/layers.3.mlp@40 ");
    CHECK(partedIn(layeredRun(1, 0.004, inLayer(3, {70, 100}, NAN))) == "grad_norm/layers.3.mlp@70 ");
    CHECK(partedIn(layeredRun(1, 0.004, inLayer(7, {1234, 3000}, 1.5), 12, 3000), layeredRun(1, 0, {}, 12, 3000))
          == "grad_norm/layers.7.mlp@1234 ");

    const auto twoFaults = [](int layer, Step step) {
        return layer == 9 && step >= 30 ? 1.2 : layer == 1 && step >= 60 ? 9 : 1;
    };
    const Comparison result = compare(layeredRun(1), layeredRun(1, 0.004, twoFaults));
    CHECK(partedIn(layeredRun(1, 0.004, twoFaults)) == "grad_norm/layers.9.mlp@30 grad_norm/layers.1.mlp@60 ");
    CHECK(findingOf(result.findings, "metric-parts")->step == 30);
    // The losses are equal.
    CHECK(result.verdict == Verdict::Inconclusive);
    CHECK(findingOf(result.reasons, "metric-parts"));
}

TEST_CASE("Honest pairs accuse no metric")
{
    CHECK(partedIn(layeredRun(1, 0.004)).empty());
    for (unsigned seed = 2; seed < 6; ++seed)
        CHECK(partedIn(layeredRun(seed, 0, {}, 100), layeredRun(1, 0, {}, 100)).empty());

    // Rounding that grows in all layers, and in one of them ten times as much.
    const auto chaos = [](int layer, Step step) {
        return 1 + std::min(0.3, (layer == 4 ? 1e-3 : 1e-4) * std::exp(step / 12)) * std::sin(step * 1.7 + layer);
    };
    CHECK(partedIn(layeredRun(1, 0, chaos)).empty());
    // A spike in all layers, and a step that a loss scaler skipped for one.
    CHECK(partedIn(layeredRun(1, 0.004, [](int, Step step) { return step >= 50 && step < 55 ? 4 : 1; })).empty());
    CHECK(partedIn(layeredRun(1, 0.004, inLayer(3, {40, 40}, HUGE_VAL))).empty());
    // A gradient that is only rounding.
    CHECK(partedIn(layeredRun(1, 0.004, inLayer(5, {1, 100}, 1e-4)), layeredRun(1, 0, inLayer(5, {1, 100}, 1e-9)))
              .empty());
}

TEST_CASE("A metric on its own parts only when it is far off, and bookkeeping never does")
{
    const auto withCurve = [](unsigned seed, const std::string& name, double factor) {
        Run run = layeredRun(seed, 0, {}, 0);
        run.metrics[name] = seriesOver(1, 100, [=](Step step) { return factor * (1 + 0.1 * std::sin(step * seed)); });
        run.bookkeeping = {"data_time"};
        return run;
    };
    CHECK(partedIn(withCurve(2, "kl", 5), withCurve(1, "kl", 1)) == "kl@1 ");
    CHECK(partedIn(withCurve(2, "kl", 2), withCurve(1, "kl", 1)).empty());
    for (const char* name : {"data_time", metric::StepTimeMs, metric::MemoryMib})
        CHECK(rankMetrics(withCurve(1, name, 1), withCurve(2, name, 5)).metrics.size() == 1);
}

TEST_CASE("Names that differ in their layer make a family, in the order of the layers")
{
    const std::vector<std::string> names{"g/head",          "g/layers.10.mlp", "g/layers.2.mlp", "g/embed",
                                         "g/layers.2.attn", "g/layers.0.mlp",  "pass@1/mean",    "pass@2/mean",
                                         "pass@4/mean",     "pass@8/mean",     "block3_rms",     "block2_rms",
                                         "block1_rms",      "block0_rms"};
    const std::vector<MetricFamily> families = metrics::familiesOf(names);
    REQUIRE(families.size() == 2);
    CHECK(families[0].pattern == "block*_rms");
    CHECK(families[0].members == std::vector<std::size_t>{13, 12, 11, 10});
    CHECK(families[1].pattern == "g/*");
    CHECK(families[1].members == std::vector<std::size_t>{3, 5, 2, 4, 1, 0});
}

TEST_CASE("A glob holds every match to the rule, and shows the one that differs most")
{
    const auto baseline = std::make_shared<const Run>(layeredRun(1));
    const auto faulty = std::make_shared<const Run>(layeredRun(1, 0.004, inLayer(7, {50, 100}, 1.3)));
    const CompareOptions options = withShownMetric({.metric = "grad_norm/*"}, {baseline, faulty});
    CHECK(options.metric == layerName(7));
    CHECK(compare(*baseline, *faulty, options).verdict == Verdict::Fail);
    CHECK(compare(*baseline, layeredRun(1, 0.004), options).verdict == Verdict::Pass);
    CHECK(compare(*baseline, layeredRun(1, 0.004, inLayer(2, {9, 9}, 1.1)), options).verdict == Verdict::Fail);
    CHECK(compare(*baseline, layeredRun(1, 0.004, {}, 11), options).verdict == Verdict::Inconclusive);

    const Comparison allOff = compare(*baseline, layeredRun(1, 0.2), options);
    CHECK(allOff.checks.size() == 12);
    CHECK(allOff.reasons.size() == 3);

    const auto verdictBy = [&](const char* glob) {
        return compare(*baseline, *faulty, {.rule = {.checks = {{.metric = glob, .tolerance = {.rel = 0.05}}}}})
            .verdict;
    };
    CHECK(verdictBy("*layers.[0-6].*") == Verdict::Pass);
    CHECK(verdictBy("*.mlp") == Verdict::Fail);
    CHECK(verdictBy("*.attn") == Verdict::Inconclusive);
}

} // namespace lockstep::test
