#pragma once

#include "models/review/SummarySettings.h"
#include "models/summary/Cases.h"

namespace lockstep {

/// Which run goes in which cell of a summary.
struct Pivot {
    struct Row {
        std::vector<std::string> labels; ///< for each key down; several values are joined by " / "
        std::vector<std::vector<const EvaluatedRun*>> cells; ///< for each column
        std::size_t group = 0; ///< the same for the layouts of one model
    };

    std::vector<std::string> down;
    std::vector<std::string> across; ///< empty for a single column
    std::vector<std::vector<std::string>> columns; ///< each one's value of the keys across
    std::vector<Row> rows;
    bool usesFileTimes = false;
};

Pivot pivotOf(std::vector<Case> cases, const SummarySettings& settings);
/// With just these keys across, even if there are none.
Pivot pivotOf(std::vector<Case> cases, const SummarySettings& settings, std::vector<std::string> across);

/// The keys on which the cases differ, to offer for rows and columns.
std::vector<std::string> pivotKeys(const std::vector<Case>& cases);

} // namespace lockstep
