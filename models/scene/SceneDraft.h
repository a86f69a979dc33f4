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

/// The pane of the compared metric or of an extra one.
Pane valuesPane(SceneDraft& draft, const std::string& metric, Pane::Kind kind);
/// There must be a shown candidate.
Pane deltaPane(SceneDraft& draft);

} // namespace lockstep
