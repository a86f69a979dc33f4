#pragma once

#include "models/analysis/Comparison.h"
#include "models/analysis/Coverage.h"

// Carries out the checks of a rule, one at a time.
namespace lockstep {

/// The check with its metric filled in, and without an absolute tolerance that isn't meant for that metric.
Check appliedTo(Check check, const std::string& comparedMetric);

/// `noise` is that of the pair's metric, or null.
CheckResult runSeriesCheck(const Check& check, const MetricPair& pair, const NoiseFloor* noise);
/// For memory and speed. `ratio` is the candidate's over the baseline's.
CheckResult runRatioCheck(const Check& check, std::optional<double> ratio, bool baselineHasFigure);

inline bool wasCarriedOut(const CheckResult& result)
{
    return result.outcome == CheckResult::Outcome::Held || result.outcome == CheckResult::Outcome::Broken;
}

inline bool usesRepeats(const Check& check)
{
    return check.noiseFactor > 0 || check.statistic == Statistic::WindowMeans;
}

/// What to say of a check that is broken or could not be carried out.
std::optional<Finding> findingOf(const CheckResult& result);

} // namespace lockstep
