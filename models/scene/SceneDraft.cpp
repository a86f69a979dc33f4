#include "models/scene/SceneDraft.h"

#include "models/scene/Smoothing.h"

namespace lockstep {

CurvePtr SceneDraft::curve(const CurveRecipe& recipe, const std::function<Curve()>& make)
{
    CurvePtr& kept = scene.curves[recipe];
    if (!kept && previous && previous->curves.contains(recipe))
        kept = previous->curves.at(recipe);
    if (!kept)
        kept = std::make_shared<const Curve>(make());
    return kept;
}

CurvePtr SceneDraft::smoothedCurve(CurveRecipe recipe, const Curve& logged, double amount)
{
    recipe.smoothingReach = smoothingReach(amount, scene.home, scene.interval);
    return curve(recipe, [&] { return smoothed(logged, recipe.smoothingReach); });
}

Line SceneDraft::lineOf(const EvaluatedRun& run, CurvePtr curve) const
{
    const EvaluatedRun* focus = scene.focusedRun();
    const bool inGroup = scene.isInFocusedGroup(run);
    const bool isOtherCandidate = focus && focus->baseline && run.baseline && run.id != focus->id;
    return {.run = run.id,
            .style = styleOf(evaluation(), run),
            .curve = std::move(curve),
            .faded = !inGroup || isOtherCandidate,
            .fitted = inGroup,
            .isBaseline = run.role == Role::Baseline};
}

Line summaryOver(Line& line, CurvePtr summary)
{
    Line over = line;
    over.kind = Line::Kind::Summary;
    over.curve = std::move(summary);
    line.kind = Line::Kind::Underlay;
    return over;
}

void widen(std::optional<StepRange>& range, StepRange other)
{
    range = range ? StepRange{std::min(range->first, other.first), std::max(range->last, other.last)} : other;
}

} // namespace lockstep
