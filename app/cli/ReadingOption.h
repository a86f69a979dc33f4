#pragma once

#include "app/cli/Inputs.h"

namespace lockstep {

/// Answers doubts as `--reading [RUN:]WHAT=this|other` says. Where a run has several of one kind, the first such option
/// answers the first, and so on. Throws Refusal.
void applyReadings(Inputs& inputs, const std::vector<std::string>& options);

} // namespace lockstep
