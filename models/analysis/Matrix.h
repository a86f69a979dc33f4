#pragma once

#include "models/analysis/Comparison.h"

#include <stop_token>

namespace lockstep {

/// Every run against every other.
struct Matrix {
    struct Cell {
        Verdict verdict = Verdict::Inconclusive;
        std::optional<bool> comparable;
        std::size_t points = 0;
        std::size_t outliers = 0;
        std::optional<double> meanAbsRelative;
        std::optional<CheckResult> deciding; ///< the check that broke, or else the one on the compared metric
    };
    /// Runs that all pass against each other, both ways round. Every run is in one group.
    struct Group {
        IndexRange rows;
        std::vector<std::pair<std::string, Setting>> shared; ///< the settings that mark it, most telling first
    };

    std::vector<std::size_t> order; ///< for each row and column, the index of its run in the input
    std::vector<std::string> names; ///< by row
    std::vector<std::vector<Cell>> cells; ///< [baseline row][candidate column]
    std::vector<Group> groups; ///< in row order, so each is a block on the diagonal
};

/// Empty when stopped.
Matrix compareAll(const std::vector<RunPtr>& runs, const CompareOptions& options, std::stop_token stop = {});

} // namespace lockstep
