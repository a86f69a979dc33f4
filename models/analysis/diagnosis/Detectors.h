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
/// The run that resumes at about this step, or whose log begins there in the middle of the other's. Else null.
const Run* runResumingAt(const Evidence& evidence, Step step);
/// Megatron's other initial weights under another pipeline size.
std::optional<Finding> findPipelineSeeding(const Evidence& evidence);
/// A difference that is there before the first update, or already where the logs begin.
std::optional<Finding> findApartFromStart(const Evidence& evidence);
/// One run starts as an untrained model does, and the other far lower.
std::optional<Finding> findUntrainedStart(const Evidence& evidence);
/// Losses that differ from the start, while the gradients never do.
std::optional<Finding> findOnlyLoggedGap(const Evidence& evidence);
std::optional<Finding> findFirstGradient(const Evidence& evidence);
std::optional<Finding> findFirstUpdate(const Evidence& evidence);
/// A loss that repeats one value.
std::optional<Finding> findFrozen(const Evidence& evidence);
/// A loss that does not fall from this point on, while the other does.
std::optional<Finding> findPlateau(const Evidence& evidence, std::size_t begin);
/// A loss that dips or leaps every so many steps.
std::optional<Finding> findPeriodic(const Evidence& evidence);
/// Updates that only one run skips. `isFlat` says that one of them does not learn.
std::optional<Finding> findOverflow(const Evidence& evidence, bool isFlat);
std::optional<Finding> findUnstableBaseline(const Evidence& evidence);
/// A gap to one side, where only the cutting of batches into micro-batches differs.
std::optional<Finding> findAccumulationGap(const Evidence& evidence);
/// Where only that differs, it is also what parts the first losses. Else the finding stays as it is.
Finding blameAccumulation(const Evidence& evidence, Finding apartFromStart);
/// Grad norms that stay far apart, though by no steady factor: a layer's, or else the whole model's.
std::optional<Finding> findGradientGap(const Evidence& evidence);

std::optional<Finding> findDrift(const Evidence& evidence);
/// The highest, if it is at least this fraction of the loss.
std::optional<Finding> findSpike(const Evidence& evidence, double leastHeight);
std::optional<Finding> judgeAgainstNoise(const Evidence& evidence);
std::optional<Finding> findIdentical(const Evidence& evidence);
std::optional<Finding> findWeakEvidence(const Evidence& evidence);

/// The comparison's own finding on where the time went, or else a plain one. Empty where the candidate is no slower
/// than its hardware or a busy machine explains.
std::optional<Finding> slowdownWorthNaming(const Run& baseline, const Run& candidate, const Comparison& comparison);

} // namespace lockstep::diagnosis
