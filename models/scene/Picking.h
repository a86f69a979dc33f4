#pragma once

#include "models/document/Table.h"
#include "models/scene/Scene.h"
#include "models/scene/Trace.h"

namespace lockstep {

/// A logged point of a run.
struct RunPoint {
    RunId run{};
    Step step = 0;

    bool operator==(const RunPoint&) const = default;
};

/// The point that a pointer at `position` means: the closest within reach, so that a one-step spike can be
/// hit among a million points, else the one at the nearest step. Empty when no point is in sight.
std::optional<RunPoint> pickPoint(const Pane& pane, const Viewport& viewport, QPointF position);
/// Null when that run has no line there.
const Curve* loggedCurve(const Pane& pane, RunId run);
/// Empty when the pane doesn't have that point.
std::optional<double> valueAt(const Pane& pane, RunPoint point);
/// That run's point so many records on, or its last one that way.
RunPoint pointAfter(const Pane& pane, RunPoint point, int records);
/// The logged step nearest to any step.
Step nearestStep(const Pane& pane, Step step);
bool isOutlier(const Evaluation& evaluation, RunPoint point);
/// Which of `columns` equal parts of the range have an outlier of a shown candidate.
std::vector<bool> outlierColumns(const Evaluation& evaluation, StepRange range, int columns, bool beyondWindow);

/// The exact values at a step, with a row for each shown run that has any. The point's own run is always there.
Table readoutAt(const Scene& scene, RunPoint point, std::size_t mostRows);

} // namespace lockstep
