#pragma once

#include "widgets/report/Figure.h"

namespace lockstep {

/// A comparison's panes over its table of speed, for a page that words the verdict and the findings itself. The height
/// in the options is that of the panes alone.
Figure curvesFigure(const EvaluationPtr& evaluation, const ViewOptions& view, const FigureOptions& options);

} // namespace lockstep
