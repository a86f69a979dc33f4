#pragma once

#include "models/analysis/Comparison.h"
#include "models/analysis/Coverage.h"

// Carries out the checks of a rule, one at a time.
namespace lockstep {

/// The check with its metric filled in, and without an absolute tolerance that isn't meant for that metric.
Check appliedTo(Check check, const std::string& comparedMetric);

/// A check's tolerance at each aligned point.
class Limit {
public:
    Limit(const Check& check, const Aligned& aligned, const NoiseFloor* noise);

    double at(std::size_t index) const;
    /// Beyond the limit on a side that counts, or non-finite in the candidate alone.
    bool isBrokenAt(std::size_t index) const;
    /// at() for each index of a part of blocksOf(); `limits` is as long as that.
    void along(IndexRange part, std::span<double> limits) const;
    /// All indices at which it is broken.
    std::vector<std::size_t> breaches() const;

private:
    /// `record` is the noise floor's first at or after the step.
    double widened(double limit, Step step, std::size_t record) const;

    const Check& m_check;
    const Aligned& m_aligned;
    const NoiseFloor* m_noise;
};

/// The check whose tolerance is drawn as the band: one on every step, if the rule has one. Null if there is none.
const Check* bandCheckOf(const Comparison& comparison);

/// The point or the window that lies furthest out for its limit; without such limits, the largest delta.
std::optional<DeltaAt> worstPointOf(const Comparison& comparison);

/// That check's result if it is on means over windows, whose points are outliers all together or not at all. Else null.
const CheckResult* windowCheckOf(const Comparison& comparison);

/// Fills in the band and the outliers, once the checks are carried out.
void findOutliers(Comparison& comparison);
/// Fills in the largest and the mean deltas of the window.
void measureDeltas(Comparison& comparison);

/// `noise` is that of the pair's metric, or null.
CheckResult runSeriesCheck(const Check& check, const MetricPair& pair, const NoiseFloor* noise);
/// For memory and speed. `ratio` is the candidate's over the baseline's.
CheckResult runRatioCheck(const Check& check, std::optional<double> ratio, bool baselineHasFigure);

/// What to say of a check that is broken or could not be carried out.
std::optional<Finding> findingOf(const CheckResult& result);

} // namespace lockstep
