#include "models/run/Shift.h"

namespace lockstep {
namespace {

void shiftMetrics(Metrics& metrics, Step shift)
{
    for (auto& [name, series] : metrics) {
        Column<Step> steps;
        for (const Step step : series.steps)
            steps.append(step + shift);
        series.steps = std::move(steps);
    }
}

} // namespace

void shiftSteps(Run& run, Step shift)
{
    shiftMetrics(run.metrics, shift);
    for (auto& [rank, metrics] : run.ranks)
        shiftMetrics(metrics, shift);
    for (Attempt& attempt : run.replaced) {
        shiftMetrics(attempt.metrics, shift);
        attempt.restartStep += shift;
    }
    for (Doubt& doubt : run.doubts)
        shiftMetrics(doubt.otherMetrics, shift);
    for (Step& step : run.resumeSteps)
        step += shift;
    for (Finding& finding : run.findings) {
        if (finding.step)
            *finding.step += shift;
    }
}

} // namespace lockstep
