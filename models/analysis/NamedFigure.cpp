#include "models/analysis/NamedFigure.h"

#include "models/run/Workload.h"

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

/// Whether the run has a result by this name that is not just the last point of its curve. An evaluation loss that
/// follows a curve is often of another model, such as a quantised one.
bool closesApart(const Run& run, const std::string& name)
{
    const auto result = run.results.find(name);
    const Series* series = run.series(name);
    return result != run.results.end()
           && (!series
               || (name != metric::EvalLoss && series->values.back() != result->second
                   && std::isfinite(series->values.back())));
}

/// After every run's curve, and no earlier than its last loss.
Step closingStep(const std::vector<RunPtr>& runs, const std::string& name)
{
    Step last = 0;
    for (const RunPtr& run : runs) {
        if (const Series* loss = run->series(metric::Loss))
            last = std::max(last, loss->steps.back());
        if (const Series* series = run->series(name))
            last = std::max(last, series->steps.back() + 1);
    }
    return last;
}

} // namespace

const Series* rateLoggedAs(const Run& run, const std::string& name)
{
    for (const char* rate : std::span(SpeedMetrics).subspan(1)) {
        if (const Series* series = run.series(rate); series && series->sourceKey == name)
            return series;
    }
    return nullptr;
}

void showAsSeries(std::vector<RunPtr>& runs, const std::string& name)
{
    const bool addsResults = std::ranges::any_of(runs, [&](const RunPtr& run) { return closesApart(*run, name); });
    const Step step = addsResults ? closingStep(runs, name) : 0;
    for (RunPtr& run : runs) {
        const Series* rate = run->series(name) ? nullptr : rateLoggedAs(*run, name);
        if (!rate && (!addsResults || !run->results.contains(name)))
            continue;
        auto shown = std::make_shared<Run>(*run);
        Series& series = shown->metrics.try_emplace(name, Series{.sourceKey = name}).first->second;
        if (rate)
            series = *rate;
        else
            series.append(step, run->results.at(name));
        run = std::move(shown);
    }
}

} // namespace lockstep
