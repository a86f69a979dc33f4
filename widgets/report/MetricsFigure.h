#pragma once

#include "models/scene/metrics/MetricsScene.h"
#include "widgets/report/Figure.h"

namespace lockstep {

/// The head of a candidate's ranking, or the part that `view` starts at. See buildMetricsScene() for the first two.
Figure metricsFigure(const EvaluationPtr& evaluation, RunId candidate, MetricsView view = {},
                     const FigureOptions& options = {});

} // namespace lockstep
