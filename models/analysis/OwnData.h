#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// Whether each run had its own data or seed, so that their losses were never going to agree step by step. Any sign
/// that they were set up to agree says no.
bool ranOnOwnData(const Run& baseline, const Run& candidate, bool areOtherFrameworks);

} // namespace lockstep
