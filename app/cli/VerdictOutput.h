#pragma once

#include "app/cli/Commands.h"
#include "app/cli/JsonValues.h"
#include "models/review/Evaluation.h"

// The overall verdict, for the terminal, the JSON and the exit status. The evaluation must have one.
namespace lockstep {

/// With its waivers, and the reasons that belong to no comparison: those are printed with their comparisons.
void printVerdict(const Evaluation& evaluation);
/// Sets `verdict`, `reasons` and `waived`.
void addVerdictJson(Json& document, const Evaluation& evaluation);
ExitStatus exitStatusOf(const Evaluation& evaluation);

} // namespace lockstep
