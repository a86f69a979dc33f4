#include "models/run/Shift.h"

namespace lockstep {
namespace {

void renumberMetrics(Metrics& metrics, const std::function<Step(Step)>& renumbered)
{
    for (auto& [name, series] : metrics) {
        Column<Step> steps;
        for (const Step step : series.steps)
            steps.append(renumbered(step));
        series.steps = std::move(steps);
    }
}

} // namespace

void shiftSteps(Run& run, Step shift)
{
    renumberSteps(run, [shift](Step step) { return step + shift; });
}

void renumberSteps(Run& run, const std::function<Step(Step)>& renumbered)
{
    renumberMetrics(run.metrics, renumbered);
    for (auto& [rank, metrics] : run.ranks)
        renumberMetrics(metrics, renumbered);
    for (Attempt& attempt : run.replaced) {
        renumberMetrics(attempt.metrics, renumbered);
        attempt.restartStep = renumbered(attempt.restartStep);
    }
    for (Doubt& doubt : run.doubts)
        renumberMetrics(doubt.otherMetrics, renumbered);
    for (Step& step : run.resumeSteps)
        step = renumbered(step);
    for (Finding& finding : run.findings) {
        if (finding.step)
            finding.step = renumbered(*finding.step);
    }
}

} // namespace lockstep
