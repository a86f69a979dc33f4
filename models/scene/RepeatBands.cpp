#include "models/run/Ranges.h"
#include "models/scene/SceneDraft.h"

#include "models/review/results/Cells.h"

#include <algorithm>
#include <cmath>

namespace lockstep {

namespace {

/// As its line is drawn there. The step must lie in its range.
double valueOnLine(const Series& series, Step step)
{
    const std::size_t next = series.steps.lowerBound(step);
    if (series.steps[next] == step)
        return series.values[next];
    const double share = (step - series.steps[next - 1]) / (series.steps[next] - series.steps[next - 1]);
    return std::lerp(series.values[next - 1], series.values[next], share);
}

/// The lowest values and the highest.
std::pair<Series, Series> boundsOf(const std::vector<const Series*>& repeats)
{
    constexpr std::size_t MostPoints = 4000;
    StepRange shared = repeats.front()->range();
    for (const Series* series : repeats)
        shared = {std::max(shared.first, series->range().first), std::min(shared.last, series->range().last)};
    const IndexRange indices = indicesIn(repeats.front()->steps, shared);
    std::pair<Series, Series> bounds;
    for (std::size_t i = indices.begin; i < indices.end; i += 1 + indices.size() / MostPoints) {
        const Step step = repeats.front()->steps[i];
        Extremes extremes;
        for (const Series* series : repeats)
            extremes.add(valueOnLine(*series, step), i);
        if (extremes.hasFinite()) {
            bounds.first.append(step, extremes.low);
            bounds.second.append(step, extremes.high);
        }
    }
    return bounds;
}

} // namespace

void addRepeatBands(const Scene& scene, Pane& pane)
{
    const Evaluation& evaluation = *scene.evaluation;
    for (auto& row : runsByCell(evaluation)) {
        for (auto& [side, runs] : row) {
            std::erase_if(runs, [&](const EvaluatedRun* run) { return !run->shown || !run->run->series(pane.metric); });
            if (!areRepeats(runs, *evaluation.study))
                continue;
            const auto [lows, highs] = boundsOf(mapped(runs, [&](auto* run) { return run->run->series(pane.metric); }));
            if (lows.empty())
                continue;
            // The runs' own lines mark what is not finite, and set the axis.
            for (const Series& edge : {Series(), highs, lows}) {
                pane.lines.insert(pane.lines.begin(), {.style = styleOf(evaluation, *runs.front()),
                                                       .kind = Line::Kind::Summary,
                                                       .curve = std::make_shared<const Curve>(edge.steps, edge.values),
                                                       .faded = true,
                                                       .fitted = false});
            }
        }
    }
}

} // namespace lockstep
