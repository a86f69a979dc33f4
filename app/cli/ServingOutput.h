#pragma once

#include "app/cli/JsonValues.h"
#include "models/review/Evaluation.h"

namespace lockstep {

/// The table of an evaluation's serving results, then each one's findings. Nothing if it has none.
void printServing(const Evaluation& evaluation);

/// Null unless the run is a serving result.
Json servingJson(const Run& run);
/// Adds the serving results to the `runs` of a comparison's document. Their comparisons are among its `comparisons` if
/// they are judged, and else in `serving_comparisons`.
void addServingJson(Json& document, const Evaluation& evaluation);

} // namespace lockstep
