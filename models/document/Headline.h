#pragma once

#include "models/document/Cell.h"
#include "models/review/Evaluation.h"

namespace lockstep {

/// A way of looking at a review.
enum class View { Table, Groups, Checklist, Curves, AllMetrics, Tensors, Speed, Time, Serving, Outputs, Config };

/// An answer in two lines: which runs agree and which is faster, and then why.
struct Headline {
    QString badge;
    Tone tone = Tone::Dim;
    QString title;
    QString reason;
    View view = View::Curves; ///< that shows it
    std::optional<RunId> run; ///< that the reason is about
};

/// The whole answer, as the window, the terminal, the JSON and the reports give it.
Headline overallHeadline(const Evaluation& evaluation);
/// Its title and its reason in one line.
QString headlineText(const Evaluation& evaluation);

/// The verdict on all sets of answers together. The evaluation must have outputs.
Headline outputsHeadline(const Evaluation& evaluation);
/// The verdict on all serving results, and what the candidate that most needs a look gains or costs.
Headline servingHeadline(const Evaluation& evaluation);

/// Whether the logs show it for a fact, as they do a crash, and it blames no setting.
bool isCertain(const Cause& cause);
/// Its sentence, labelled as a likely cause unless it is certain.
QString causeText(const Cause& cause);
/// Why a pair has its verdict, or what is worth knowing beside a pass.
QString pairReason(const Comparison& comparison);

} // namespace lockstep
