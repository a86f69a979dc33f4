#pragma once

#include "models/review/Evaluation.h"

#include <string>
#include <vector>

namespace lockstep {

/// Keys that a summary may use besides those of the config. A config key of the same name comes first.
namespace summaryKey {
inline constexpr auto Case = "case";
inline constexpr auto Side = "side";
inline constexpr auto Variant = "variant"; ///< another name for the side
inline constexpr auto Folder = "folder";
inline constexpr auto Date = "date";
inline constexpr auto RunName = "run";
inline constexpr auto Submission = "submission"; ///< its name, or that of the side of a run that is in none
} // namespace summaryKey

/// Why a cell beside a baseline is empty.
enum class Gap { None, Missing, LeftOut };

/// Which run goes in which cell of a summary: by the study's cases and sides, unless the user chose keys.
struct Pivot {
    struct Row {
        std::vector<std::string> labels; ///< for each key down
        std::vector<std::vector<const EvaluatedRun*>> cells; ///< for each column
        std::vector<Gap> gaps; ///< likewise
        std::size_t group = 0; ///< the same for the layouts of one model
    };

    std::vector<std::string> down;
    std::vector<std::string> across; ///< empty for a single column
    std::vector<std::vector<std::string>> columns; ///< each one's value of the keys across
    std::vector<std::size_t> caseCounts; ///< by column: what its mean would cover if no run were missing or left out
    std::vector<Row> rows;
    bool usesFileTimes = false;
};

/// Without the runs that the user left out, nor profiles on their own.
Pivot pivotOf(const Evaluation& evaluation);

/// The keys on which the runs differ, to offer for rows and columns.
std::vector<std::string> pivotKeys(const Evaluation& evaluation);

/// Whether any run has a value for it.
bool isPivotKey(const Evaluation& evaluation, const std::string& key);

} // namespace lockstep
