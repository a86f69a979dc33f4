#pragma once

#include "models/analysis/Repeats.h"
#include "models/review/results/Cells.h"

#include <string>
#include <vector>

namespace lockstep {

/// How the repeats in a cell ended, against those of their baseline.
struct Standing {
    enum class Outcome { Better, Worse, CannotTell };

    CellRuns runs;
    std::string result; ///< its name
    Spread baselines;
    Spread candidates;
    Interval interval; ///< 95%, of the candidates' mean less the baselines'
    Outcome outcome = Outcome::CannotTell;
};

/// The names in the runs' `results` for which it is known which way is better, the most telling first.
std::vector<std::string> rankedResults(const Evaluation& evaluation);

/// For each cell of candidates where both sides have repeats. It needs no comparison.
std::vector<Standing> standingsOf(const Evaluation& evaluation);

} // namespace lockstep
