#pragma once

#include "models/analysis/outputs/OutputComparison.h"
#include "models/tables/Sheet.h"

namespace lockstep {

/// A row for each prompt, worst first, with the rule and notes as footnotes.
Sheet outputSheet(const OutputComparison& comparison);

} // namespace lockstep
