#pragma once

#include "app/cli/JsonValues.h"
#include "models/review/Evaluation.h"

namespace lockstep {

/// It has the keys of a run, and `serving`.
Json servingJson(const Serving& serving);
/// Adds the serving results to the `runs` of a comparison's document. Their comparisons are among its `comparisons`,
/// or beside training runs in `serving_comparisons`.
void addServingJson(Json& document, const Evaluation& evaluation);

} // namespace lockstep
