#include "models/run/Epochs.h"

#include "models/run/Shift.h"
#include "models/run/Workload.h"

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

/// Trainers print an epoch with two decimals.
constexpr double EpochRounding = 0.00501;

/// The places of a run's epochs among another's steps.
struct EpochPlaces {
    const Series& epochs;
    const Series& steps;
    const Series* evaluations = nullptr; ///< of the run that has the steps
    double length = 0;
    double count = 0; ///< from which the length was worked out; it may be rounded too

    bool isAt(Step step, double epoch) const
    {
        return std::abs(step / length - epoch) <= EpochRounding * (1 + epoch / count);
    }

    bool fit() const
    {
        for (std::size_t i = 0; i < std::min(epochs.size(), steps.size()); ++i) {
            if (!isAt(steps.steps[i], epochs.steps[i]))
                return false;
        }
        return true;
    }

    Step operator()(double epoch) const
    {
        if (const auto index = epochs.indexOf(epoch); index && *index < steps.size())
            return steps.steps[*index];
        const std::size_t next = evaluations ? evaluations->steps.lowerBound((epoch - EpochRounding) * length) : 0;
        return evaluations && next < evaluations->size() && isAt(evaluations->steps[next], epoch)
                   ? evaluations->steps[next]
                   : std::round(epoch * length);
    }
};

bool keepsStepsApart(const Run& run, const EpochPlaces& places)
{
    return std::ranges::all_of(run.metrics, [&](const auto& entry) {
        const Column<Step>& epochs = entry.second.steps;
        for (std::size_t i = 1; i < epochs.size(); ++i) {
            if (places(epochs[i - 1]) >= places(epochs[i]))
                return false;
        }
        return true;
    });
}

Run placedAt(Run run, const EpochPlaces& places)
{
    renumberSteps(run, places);
    run.stepAxis = StepAxis::Steps;
    run.progress.rest.step = places(run.progress.rest.step);
    if (run.plannedLastStep)
        run.plannedLastStep = places(*run.plannedLastStep);
    for (Finding& finding : run.findings) {
        if (finding.message.id() == "step-axis/epoch")
            finding.message = Message("step-axis/placed").with("length", std::round(places.length));
        else if (finding.step)
            finding.message = std::move(finding.message).with("step", *finding.step);
    }
    return run;
}

} // namespace

bool haveUnlikeEpochs(const Run& a, const Run& b)
{
    const double first = a.config.number(StepsPerEpochKey).value_or(0);
    const double second = b.config.number(StepsPerEpochKey).value_or(0);
    // Where batches are made by length, epochs differ by a few steps.
    const auto areAlike = [](double x, double y, double slack) {
        return std::abs(x - y) <= std::max(slack, 0.05 * std::max(x, y));
    };
    const auto mayCountSamples = [](const Run& run) {
        return std::ranges::count(run.doubts, Doubt::About::Steps, &Doubt::about) > 0;
    };
    if (first <= 0 || second <= 0 || areAlike(first, second, 1) || mayCountSamples(a) || mayCountSamples(b))
        return false;
    const auto before = Workload(a).replicas;
    const auto after = Workload(b).replicas;
    return !before || !after || !areAlike(first * *before, second * *after, std::max(*before, *after));
}

bool countOtherwise(const Run& a, const Run& b)
{
    if ((a.stepAxis == StepAxis::Epochs) == (b.stepAxis == StepAxis::Epochs))
        return false;
    const Run& other = a.stepAxis == StepAxis::Epochs ? b : a;
    const Series* epochs = (a.stepAxis == StepAxis::Epochs ? a : b).series(metric::Loss);
    const Series* steps = other.series(metric::Loss);
    if (!epochs || !steps)
        return false;
    // Trackers call any counter a step. One that ends with the other run's last epoch counts epochs too.
    const auto isWhole = [](Step epoch) { return epoch == std::trunc(epoch); };
    const Progress::Epochs& named = other.progress.epochs;
    const bool endsAlike = std::abs(steps->steps.back() - epochs->steps.back()) <= 1;
    return !std::ranges::all_of(epochs->steps, isWhole)
           || (named.count > 0 ? std::abs(named.step - named.count) > 1 : !endsAlike);
}

std::optional<Run> inStepsOf(const Run& run, const Run& guide)
{
    const Progress::Epochs& named = guide.progress.epochs;
    if (guide.stepAxis != StepAxis::Steps || named.step <= 0 || !countOtherwise(run, guide))
        return {};
    // A whole epoch on the last record may be one that is begun, or one that is done.
    for (const double count : {named.count, named.count - 1}) {
        if (count <= 0)
            break;
        const EpochPlaces places{*run.series(metric::Loss), *guide.series(metric::Loss), guide.series(metric::EvalLoss),
                                 named.step / count, count};
        if (places.fit() && keepsStepsApart(run, places))
            return placedAt(run, places);
    }
    return {};
}

} // namespace lockstep
