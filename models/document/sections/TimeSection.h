#pragma once

#include "models/document/Document.h"
#include "models/document/tables/TimeTables.h"

namespace lockstep {

/// Where a candidate's time went, if there is anything to tell. Pages get the waterfall too.
void addTime(Document& document, const Evaluation& evaluation, const EvaluatedRun& run);
/// The same without the figure.
void addTimeTables(Document& document, const TimeSubject& subject);

} // namespace lockstep
