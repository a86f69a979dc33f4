#pragma once

#include "models/document/Headline.h"
#include "models/review/Evaluation.h"

#include <filesystem>
#include <set>

namespace lockstep {

/// The candidates whose logs were written to lately, and that lack nothing for a pass but their remaining steps.
std::set<RunId> runningWell(const Evaluation& evaluation, std::filesystem::file_time_type now);
/// Empty unless those runs are all that keeps the review from a pass.
std::optional<Headline> runningHeadline(const Evaluation& evaluation, const std::set<RunId>& running);
/// How far one of those runs has been judged.
Step lastJudgedStep(const Comparison& comparison);

} // namespace lockstep
