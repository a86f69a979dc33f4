#pragma once

#include "models/review/Evaluation.h"

namespace lockstep {

/// Where names are too long to read, all runs go by the few words that tell them apart, so that they read alike.
void shortenNames(Evaluation& evaluation);
/// Where there are sides to tell apart, the repeats in a cell take the colour of the first.
void shareColours(Evaluation& evaluation);

} // namespace lockstep
