#pragma once

#include "models/review/ReviewState.h"

// The user's answers to doubts about how a log is read.
namespace lockstep {

/// Tells a doubt among those of its run, in a saved review too. It names the fields in question, so an answer lapses if
/// a later version asks something else. It holds no numbers, which change as a log grows.
std::string keyOf(const Doubt& doubt);

/// What was read, with the user's answers applied, and a finding for each and for a reading that has changed.
Item withChosenReadings(const RunEntry& entry);

/// The runs that have the doubt with this key, and no answer to it. Logs of one style share their doubts.
std::vector<RunId> runsInDoubt(const std::vector<RunEntry>& entries, const std::string& key);

} // namespace lockstep
