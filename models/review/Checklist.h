#pragma once

#include "models/review/Evaluation.h"

namespace lockstep {

/// Each submission against the baselines, and against the submission before it. The runs must be paired already.
std::vector<EvaluatedSubmission> checklistsOf(const std::vector<Submission>& submissions, const Evaluation& evaluation);

} // namespace lockstep
