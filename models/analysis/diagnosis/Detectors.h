#pragma once

#include "models/analysis/diagnosis/Evidence.h"

namespace lockstep::diagnosis {

// Each is in a file of its own, and knows nothing of the others: diagnose() decides which finding explains which.
// docs/diagnosis.md describes the methods.

std::optional<Finding> findStepOffset(const Evidence& evidence);
/// In the compared metric, or in the grad norm.
std::optional<Finding> findScaleFactor(const Evidence& evidence, const std::string& metricName);
std::optional<Finding> findDataOrder(const Evidence& evidence);
std::optional<Finding> findLrSchedule(const Evidence& evidence);
std::optional<Finding> findResumeJump(const Evidence& evidence);
/// Megatron's other initial weights under another pipeline size.
std::optional<Finding> findPipelineSeeding(const Evidence& evidence);
/// A difference that is there before the first update, or already where the logs begin.
std::optional<Finding> findApartFromStart(const Evidence& evidence);
std::optional<Finding> findFirstGradient(const Evidence& evidence);
std::optional<Finding> findFirstUpdate(const Evidence& evidence);
/// A loss that repeats one value.
std::optional<Finding> findFrozen(const Evidence& evidence);
/// A loss that does not fall from this point on, while the other does.
std::optional<Finding> findPlateau(const Evidence& evidence, std::size_t begin);
std::optional<Finding> findDrift(const Evidence& evidence);
/// The highest, if it is at least this fraction of the loss.
std::optional<Finding> findSpike(const Evidence& evidence, double leastHeight);
std::optional<Finding> judgeAgainstNoise(const Evidence& evidence);
std::optional<Finding> findIdentical(const Evidence& evidence);
std::optional<Finding> findWeakEvidence(const Evidence& evidence);

} // namespace lockstep::diagnosis
