#pragma once

#include "models/scene/Scene.h"

#include <functional>

namespace lockstep {

/// A scene while its panes are being made.
struct SceneDraft {
    Scene& scene;
    const Scene* previous = nullptr;
    std::stop_token stop;
    std::set<RunId> enveloped; ///< the shown runs that get no line of their own

    const Evaluation& evaluation() const { return *scene.evaluation; }
    /// Calls `make` only if neither this scene nor the one before has that curve.
    CurvePtr curve(const CurveRecipe& recipe, const std::function<Curve()>& make);
    CurvePtr smoothedCurve(CurveRecipe recipe, const Curve& logged, double amount);
    /// A plain line in that run's style.
    Line lineOf(const EvaluatedRun& run, CurvePtr curve) const;
};

/// Makes the line an underlay, and returns the one to lie over it.
Line summaryOver(Line& line, CurvePtr summary);
/// So that it holds the other too.
void widen(std::optional<StepRange>& range, StepRange other);

/// The pane of the compared metric or of an extra one.
Pane valuesPane(SceneDraft& draft, const std::string& metric, Pane::Kind kind);
/// There must be a shown candidate.
Pane deltaPane(SceneDraft& draft);
/// Lays an envelope under the shown repeats of each cell, over the steps that all of them reach.
void addRepeatBands(const Scene& scene, Pane& pane);

} // namespace lockstep
