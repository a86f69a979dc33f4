#pragma once

#include "models/review/Evaluation.h"
#include "tests/support/Runs.h"

namespace lockstep::test {

/// The first run is the baseline.
inline ReviewState stateOf(const std::vector<Run>& runs, const CompareOptions& options = {})
{
    ReviewState state;
    state.options = options;
    for (const Run& run : runs)
        state.add(std::make_shared<const Run>(run), state.runs.empty() ? Role::Baseline : Role::Candidate);
    return state;
}

inline EvaluationPtr evaluationOf(const std::vector<Run>& runs, const CompareOptions& options = {})
{
    return evaluate(stateOf(runs, options));
}

inline CompareOptions within(Tolerance tolerance, Window window = {})
{
    return {.rule = Rule::fromTolerance(tolerance), .window = window};
}

/// A loss that falls and wiggles over steps 1 to `last`, with `errors` added at some steps.
inline Run fallingRun(std::string name, int last = 200, const std::map<Step, double>& errors = {})
{
    return runOf(std::move(name), seriesOver(1, last, [&](Step step) {
                     const double error = errors.contains(step) ? errors.at(step) : 0;
                     return 2 + 3 * std::exp(-4 * step / last) + 0.04 * std::sin(step * step) + error;
                 }));
}

} // namespace lockstep::test
