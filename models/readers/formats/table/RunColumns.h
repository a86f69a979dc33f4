#pragma once

#include "models/readers/formats/table/TableShape.h"

#include <span>

namespace lockstep {

/// The columns of a table that make up one run.
struct RunColumns {
    std::string runName; ///< empty if the table doesn't name one
    std::string format; ///< empty unless the columns give it away
    std::vector<std::string> fieldNames; ///< for each column; empty where it isn't this run's
    bool isLossGuessed = false;
    /// Pairs of columns that differ where a value stands for several.
    std::vector<std::pair<std::size_t, std::size_t>> bounds;
};

/// Most tables are one run. A W&B export has columns such as `NAME - loss`, and a sheet made for a comparison has
/// columns such as `GPU loss` and `NPU loss`.
std::vector<RunColumns> runsIn(std::span<const TableColumn> columns);

} // namespace lockstep
