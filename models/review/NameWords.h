#pragma once

#include "models/run/Run.h"

#include <set>

namespace lockstep {

/// What a run's name and folders say about it.
struct NameWords {
    std::set<std::string> words; ///< lower case, without those that mark a baseline
    /// Each sign that this is a baseline: the stronger, the higher.
    std::set<int> baselineSigns;
};

/// Folders count only as far as they differ between the runs.
std::vector<NameWords> nameWordsOf(const std::vector<Item>& runs);

/// A word that may name a model or a case, unlike `tp2` or `4`.
bool isCaseWord(const std::string& word);

} // namespace lockstep
