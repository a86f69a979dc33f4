#pragma once

#include "models/document/Cell.h"
#include "models/tables/Focus.h"

namespace lockstep {

/// A verdict and why, in two lines.
struct Headline {
    QString badge;
    Tone tone = Tone::Dim;
    QString title;
    QString reason;
};

/// The overall verdict, and the run in focus.
Headline headline(const Focus& focus);
/// The verdict on all sets of answers together. The evaluation must have outputs.
Headline outputsHeadline(const Evaluation& evaluation);
/// The verdict on all serving results, and what the candidate that most needs a look gains or costs.
Headline servingHeadline(const Evaluation& evaluation);
/// What the window opens with, and what else the study shows, as one line.
QString headlineText(const Evaluation& evaluation);

/// A log of the pair in focus that has gone, which is the cause of whatever else the comparison says.
std::optional<QString> missingLogText(const Focus& focus);

} // namespace lockstep
