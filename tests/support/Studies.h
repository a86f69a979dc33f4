#pragma once

#include "models/review/Evaluation.h"
#include "tests/support/Runs.h"

#include <random>

namespace lockstep::test {

/// A hundred steps of a falling loss, which `batches` shakes. `path` is within the folder, without an extension.
inline Run loggedRun(const std::string& path, unsigned batches = 1, double stepMs = 100, double factor = 1)
{
    std::mt19937 random(batches + 10);
    Run run = runOf(path, seriesOver(1, 100, [&](Step step) {
                        return factor * (3 + 4 / step + static_cast<double>(random() % 1000) / 2000);
                    }));
    run.metrics[metric::StepTimeMs] = seriesOver(1, 100, [stepMs](Step) { return stepMs; });
    run.sources.push_back({.path = pathFromUtf8("/data/bench/" + path + ".log")});
    return run;
}

/// As if their folder had been opened, or else each of their files.
inline ReviewState openedTogether(const std::vector<Run>& runs, bool areNamed = false)
{
    Opened opened{.paths = {"/data/bench"}};
    std::vector<Item> items;
    for (const Run& run : runs) {
        items.emplace_back(std::make_shared<const Run>(run));
        if (areNamed)
            opened.paths.push_back(run.sources.front().path);
    }
    ReviewState state;
    state.addOrReload(items, {}, std::make_shared<const Opened>(opened));
    return state;
}

/// Three seeds of each of two methods, which close with these accuracies. The second's loss is a tenth lower.
inline std::vector<Run> seedsOf(const std::vector<double>& plain, const std::vector<double>& other)
{
    std::vector<Run> runs;
    for (const bool isPlain : {true, false}) {
        for (unsigned seed = 0; seed < 3; ++seed) {
            const std::string path = (isPlain ? "baseline/owl_seed" : "muon/owl_seed") + std::to_string(seed);
            runs.push_back(loggedRun(path, seed, 100 + seed, isPlain ? 1 : 0.9));
            runs.back().results["dev_acc"] = (isPlain ? plain : other).at(seed);
        }
    }
    return runs;
}

} // namespace lockstep::test
