#pragma once

#include "models/review/Evaluation.h"

namespace lockstep {

/// A message for each baseline's case that has no candidate, or that one of several sides lacks.
std::vector<Message> missingCases(const Evaluation& evaluation);

} // namespace lockstep
