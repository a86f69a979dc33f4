#pragma once

#include "models/document/Document.h"
#include "models/document/tables/TimeTables.h"

namespace lockstep {

/// Of one pair of profiles, the candidate, whose waterfall is on the first page in place of curves. Else null.
const EvaluatedRun* leadingWaterfallOf(const Evaluation& evaluation);
/// Where a candidate's time went, if there is anything to tell. Pages get the waterfall too.
void addTime(Document& document, const Evaluation& evaluation, const EvaluatedRun& run);
/// The same without the figure.
void addTimeTables(Document& document, const TimeSubject& subject);

} // namespace lockstep
