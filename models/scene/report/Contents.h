#pragma once

#include "models/review/Evaluation.h"
#include "models/scene/report/Document.h"

namespace lockstep::report {

/// What a report was made from and with.
struct Origins {
    std::vector<InputFile> files;
    QString command; ///< empty when none reproduces the review
    QString version;
    QString time;
};

/// The summary, a section for each candidate, then the inputs and the method.
Document documentOf(const Evaluation& evaluation, const Origins& origins);

/// Those that get a section, in its order.
std::vector<const EvaluatedRun*> reportedCandidates(const Evaluation& evaluation);

/// What a candidate's figure shows: that run, its baseline and the baseline's repeats, without the words that the
/// report gives in full elsewhere.
EvaluationPtr figureSubject(const Evaluation& evaluation, const EvaluatedRun& candidate);

} // namespace lockstep::report
