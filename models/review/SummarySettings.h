#pragma once

#include <optional>
#include <string>
#include <vector>

namespace lockstep {

/// A figure that the summary shows for each run.
enum class SummaryField { Memory, Throughput, StepTime, Speedup, FinalLoss, EvalMetrics, Verdict };

/// How the summary's columns are ordered. `Commit` and `Date` go oldest first, and mark regressions.
enum class SummaryOrder { BaselineFirst, Name, Commit, Date };

/// A published result that the user typed in, to hold the runs against.
struct SummaryReference {
    std::string label; ///< such as the paper or the page that it comes from
    std::optional<double> loss;
    std::optional<double> lossStep; ///< the step at which `loss` was reached
    std::optional<double> samplesPerS;
    std::optional<double> memoryMib;

    bool operator==(const SummaryReference&) const = default;
};

/// What the user chooses for the summary table. An empty list leaves the choice to the program.
struct SummarySettings {
    std::vector<std::string> down; ///< config keys that make the rows
    std::vector<std::string> across; ///< config keys that make the columns
    std::vector<SummaryField> fields;
    SummaryOrder order = SummaryOrder::BaselineFirst;
    std::vector<SummaryReference> references;

    bool operator==(const SummarySettings&) const = default;
};

} // namespace lockstep
