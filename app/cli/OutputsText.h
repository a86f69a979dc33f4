#pragma once

#include "models/analysis/outputs/OutputComparison.h"

namespace lockstep {

/// The sets, the worst prompts with where their answers part, and the verdict.
void printOutputs(const OutputComparison& comparison, Verdict overall);
/// What was read of one set.
void printOutputSet(const OutputFile& set);

} // namespace lockstep
