#pragma once

#include "app/cli/Commands.h"
#include "app/cli/JsonValues.h"
#include "models/review/Evaluation.h"

// The overall verdict, for the JSON and the exit status. The evaluation must have one.
namespace lockstep {

/// Sets `verdict`, `reasons` and `waived`.
void addVerdictJson(Json& document, const Evaluation& evaluation);
ExitStatus exitStatusOf(const Evaluation& evaluation);

} // namespace lockstep
