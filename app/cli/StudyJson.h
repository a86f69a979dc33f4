#pragma once

#include "app/cli/JsonValues.h"
#include "models/review/Evaluation.h"

namespace lockstep {

/// Adds `standings`, `slowdowns` and `scaling`.
void addStudyJson(Json& document, const Evaluation& evaluation);

} // namespace lockstep
