#pragma once

#include "models/review/Evaluation.h"

namespace lockstep {

/// A message for each baseline's case that has no candidate. With submissions, the last must have every case.
std::vector<Message> missingCases(const Evaluation& evaluation);

} // namespace lockstep
