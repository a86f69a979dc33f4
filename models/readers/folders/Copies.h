#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// Whether `copy` records nothing but what `main` does: the same losses at the same steps, as far as each was
/// rounded, and the same step times if both have them. A deterministic rerun has other times.
bool isCopyOf(const Run& copy, const Run& main);

/// Of several records of one run, the one with the highest detail is shown.
std::pair<std::size_t, std::size_t> detailOf(const Run& run);

} // namespace lockstep
