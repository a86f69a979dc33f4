#pragma once

#include "models/summary/Pivot.h"

namespace lockstep {

/// Why a cell beside a baseline is empty.
enum class Gap { None, Missing, LeftOut };

/// What a summary would hold if no run were missing or left out.
struct Coverage {
    std::vector<std::size_t> caseCounts; ///< by column: the cases that its mean should cover
    std::vector<std::vector<Gap>> gaps; ///< by the pivot's rows, then columns
};

Coverage coverageOf(const Pivot& shown, const Evaluation& evaluation);

} // namespace lockstep
