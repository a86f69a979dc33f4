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

/// Whether the sign is a word such as `baseline`, and not a layout or a mode that baselines tend to have.
bool isStatedSign(int sign);

/// A word that may name a model or a case, unlike `tp2` or `4`.
bool isCaseWord(const std::string& word);

/// Without a word such as `run2` or `rerun`, which tells only one repeat from another.
std::string withoutRepeatNumber(const std::string& name);

} // namespace lockstep
