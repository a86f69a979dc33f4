#include "models/readers/assemble/Health.h"

#include "models/readers/assemble/LossParts.h"
#include "models/readers/assemble/RankTracks.h"

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

const Series* leadingSeries(const Run& run)
{
    if (const Series* loss = run.series(metric::Loss))
        return loss;
    const auto longest = std::ranges::max_element(run.metrics, {}, [](const auto& m) { return m.second.size(); });
    return longest == run.metrics.end() || longest->second.empty() ? nullptr : &longest->second;
}

// The wider of the last two gaps, since a final record often comes early.
Step lastInterval(const Series& series)
{
    const std::size_t count = series.size();
    Step interval = count == 1 ? std::max(series.steps[0], 1.0) : 0;
    for (std::size_t i = count - 1; i > 0 && i + 3 > count; --i)
        interval = std::max(interval, series.steps[i] - series.steps[i - 1]);
    return interval;
}

std::string someNames(const Metrics& metrics)
{
    constexpr int Shown = 6;
    std::string names;
    int count = 0;
    for (const auto& [name, series] : metrics) {
        if (count++ == Shown)
            return names + ", …";
        names += (names.empty() ? "" : ", ") + name;
    }
    return names;
}

bool has(const Run& run, std::string_view code)
{
    return std::ranges::find(run.findings, code, &Finding::code) != run.findings.end();
}

void dropPlaceholderLoss(Run& run)
{
    const Series* loss = run.series(metric::Loss);
    const auto isZero = [&](const std::string& part) { return isAllZero(*run.series(part)); };
    if (!loss || loss->size() < 2 || !isAllZero(*loss) || !std::ranges::all_of(run.lossParts, isZero))
        return;
    run.findings.push_back(
        {Message("placeholder-loss/zero"), Severity::Warning, loss->steps.front(), loss->positions.front()});
    run.metrics.erase(metric::Loss);
    run.lossParts.clear();
    run.ranks.clear();
}

/// A count at the top of the settings, or in their section on training. Schedulers and profilers have steps too.
std::optional<double> countIn(const Config& config, std::initializer_list<const char*> names)
{
    for (const char* section : {"", "trainer.", "training.", "train.", "train_cfg.", "training_args.", "runner.",
                                "runner_config.", "trainer.init_args."}) {
        for (const char* name : names) {
            if (const auto count = config.number(std::string(setting::ArgumentPrefix) + section + name); count > 0)
                return count;
        }
    }
    return {};
}

std::optional<double> statedEpochs(const Config& config)
{
    return countIn(config, {"epochs", "max_epochs", "num_epochs", "num_train_epochs"});
}

std::optional<double> statedSteps(const Config& config)
{
    const auto count = countIn(config, {"max_steps", "max_iters", "max_train_steps", "total_steps", "train_steps",
                                        "num_train_steps", "num_training_steps"});
    return count ? count : countIn(config, {"training.steps", "train.steps", "trainer.steps"});
}

/// For a log whose records don't say how far it meant to go.
std::optional<Step> lastStepByConfig(const Run& run, const Series& series)
{
    const auto axis = std::ranges::find(run.findings, "step-axis", &Finding::code);
    std::optional<double> count;
    if (axis == run.findings.end()) {
        count = countIn(run.config, {"train_iters"});
        // Beside a number of epochs, the others are only a cap.
        if (!count && !statedEpochs(run.config))
            count = statedSteps(run.config);
    } else if (axis->message.id() == "step-axis/epoch") {
        count = plannedEpochs(run.config);
    }
    if (!(count >= std::max(series.steps.back(), 1.0)))
        return {};
    return *count - (run.stepOrigin == 0 || series.steps.front() == 0 ? 1 : 0);
}

/// Megatron says so on its first rank alone, and in no event file.
bool endsAtExitInterval(const Run& run, const Series& series)
{
    const double interval = run.config.number("arg.exit_interval").value_or(0);
    const Step last = series.steps.back();
    return interval > 0 && last > 0 && std::ceil(last / interval) * interval < last + lastInterval(series);
}

} // namespace

std::optional<double> plannedEpochs(const Config& config)
{
    const bool mayEndSooner =
        statedSteps(config) || countIn(config, {"train_iters", "patience", "early_stopping_patience"});
    return mayEndSooner ? std::nullopt : statedEpochs(config);
}

void checkHealth(Run& run)
{
    std::erase_if(run.findings, [](const Finding& finding) {
        return finding.code() == "no-steps" || finding.code() == "no-loss" || finding.code() == "incomplete";
    });
    run.lossParts = lossPartsOf(run);
    dropPlaceholderLoss(run);
    const Series* series = leadingSeries(run);
    if (!series) {
        run.findings.push_back({Message("no-steps"), Severity::Error});
        return;
    }
    if (!run.series(metric::Loss))
        run.findings.push_back({Message("no-loss").with("metrics", someNames(run.metrics)), Severity::Warning});

    const Step last = series->steps.back();
    if (!run.plannedLastStep && run.series(metric::Loss))
        run.plannedLastStep = lastStepByConfig(run, *series);
    const bool stopsShort = run.plannedLastStep && last + lastInterval(*series) <= *run.plannedLastStep;
    // A thread's error, or one logged as a warning, did not stop a run that came to its end.
    if ((run.plannedLastStep && !stopsShort) || has(run, "planned-exit"))
        std::erase_if(run.findings, [](const Finding& finding) { return finding.message.id() == "crash/side-error"; });
    if (stopsShort && !has(run, "planned-exit") && !endsAtExitInterval(run, *series)) {
        run.findings.push_back({Message("incomplete").with("step", last).with("planned", *run.plannedLastStep),
                                Severity::Warning, last, series->positions.back()});
    }
}

} // namespace lockstep
