#pragma once

#include "models/run/Series.h"

// How a log's records are spaced, and where some are missing.
namespace lockstep {

/// The usual distance between records; 1 for fewer than two.
Step loggingInterval(const Column<Step>& steps);

/// How many steps the record at `index` stands for, if it is a mean since the record before. A hole doesn't count:
/// the records that are missing from it stood for its steps.
Step recordSpan(const Column<Step>& steps, std::size_t index);

/// The gaps from which records are missing, each given by the records on either side of it.
std::vector<StepRange> holesIn(const Column<Step>& steps);

/// Whether one distance is greater than another by more than the rounding of fractional steps.
inline bool isWider(Step distance, Step other)
{
    return distance > other * (1 + 1e-6);
}

} // namespace lockstep
