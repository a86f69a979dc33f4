#pragma once

#include "models/run/Run.h"

#include <functional>

namespace lockstep {

/// Whether the dialect that read a run says what the field with this normal name is.
using IsKnownField = std::function<bool(const std::string&)>;

/// Tells the rates of one device from those of the whole job, by the log's words and by its arithmetic, and gives the
/// run a doubt where neither does.
void settleRateScope(Run& run, const IsKnownField& isKnown);

/// Reads a `throughput` that has no unit, where the batch shows what it counts or there is no other speed.
void settleBareThroughput(Run& run);

/// After the user has stated a setting: drops the doubts that it answers, and asks again whose their rates are.
Run withScopeSettledAgain(Run run, const std::function<bool(const Doubt&)>& isAnswered);

} // namespace lockstep
