#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace lockstep {

/// Whether a field's name, in lower case with _ between its words, is one that data sets give the right answer.
inline bool namesExpectedAnswer(const std::string& name)
{
    static constexpr auto words =
        std::to_array<std::string_view>({"_gold_", "_expected_", "_reference_", "_references_", "_label_", "_labels_",
                                         "_target_", "_targets_", "_truth_", "_gt_"});
    const std::string padded = '_' + name + '_';
    return std::ranges::any_of(words, [&](std::string_view word) { return padded.find(word) != std::string::npos; });
}

} // namespace lockstep
