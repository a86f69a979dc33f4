#pragma once

#include "models/scene/SpeedScene.h"

// The words and bars of the performance charts.
namespace lockstep {

QString chartTitle(SpeedChart chart);
std::vector<BarChart> barChartsOf(const Evaluation& evaluation, const std::vector<const EvaluatedRun*>& runs);

/// A run's speedup, warm-up, stalls and caveats, in one paragraph; empty if there is nothing to tell.
QString speedParagraph(const EvaluatedRun& run);
/// Which steps were timed, and what the intervals cover.
QString speedTerms(const SpeedScene& speed);
std::vector<FigureNote> speedNotes(const SpeedScene& speed);

/// "step 120" and each run's value there, a line each; `step` goes to the nearest record.
QString readoutAt(const SpeedScene& speed, const Pane& pane, Step step);

} // namespace lockstep
