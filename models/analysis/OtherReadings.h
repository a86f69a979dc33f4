#pragma once

#include "models/run/Run.h"

// What a run would be if a doubt about its log went the other way.
namespace lockstep {

/// The word for it in JSON and on the command line.
std::string_view nameOf(Doubt::About about);
/// Which kind of doubt bears on a metric. Empty for all but the loss and those of speed and memory.
std::optional<Doubt::About> subjectOfMetric(std::string_view metricName);

bool hasOtherReading(const Doubt& doubt);
/// Whether two runs leave the same choice open, so that it is made for both at once.
bool isSameChoice(const Run& run, const Doubt& doubt, const Run& otherRun, const Doubt& otherDoubt);

/// Removes the doubt, and the finding that repeats it. With `takesOther`, its other reading replaces the run's own.
void settleDoubt(Run& run, std::size_t index, bool takesOther);

/// Makes the two sides of each pair use the same field, where one side's other reading is the field that the other was
/// read by. `baselines` has the index of each run's baseline. Runs may be null.
void takeSameFields(std::vector<RunPtr>& runs, const std::vector<std::optional<std::size_t>>& baselines);

} // namespace lockstep
