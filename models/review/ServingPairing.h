#pragma once

#include "models/review/Pairing.h"

namespace lockstep {

/// Holds each candidate against the baseline whose workload is nearest. `runs` are the entries' results, as edited.
std::vector<Pairing> pairServing(const std::vector<RunEntry>& entries, const std::vector<ServingPtr>& runs);

} // namespace lockstep
