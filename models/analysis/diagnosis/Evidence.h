#pragma once

#include "models/analysis/Comparison.h"
#include "models/analysis/diagnosis/Rounding.h"
#include "models/analysis/diagnosis/Statistics.h"

#include <array>

namespace lockstep::diagnosis {

/// Two series at the steps where both are finite.
struct Curves {
    std::vector<Step> steps;
    std::vector<double> baseline;
    std::vector<double> candidate;
    std::vector<double> delta;

    std::size_t size() const { return steps.size(); }
    /// Of the first point at or after the step.
    std::size_t indexFrom(Step step) const;
    void append(Step step, double baselineValue, double candidateValue);
};

/// The first thousand shared points and ever fewer of the later ones, so that a long run costs little.
/// `shift` is added to the candidate's steps.
Curves sampleShared(const Series& baseline, const Series& candidate, Step last, Step shift = 0);

/// The two curves as one of the runs sees them, for a fault that either may have.
struct RunSide {
    const Run& run;
    const Run& otherRun;
    Values own;
    Values other;
    double sign = 1; ///< turns a delta into own less other
};

/// What every diagnosis looks at. Both runs must have the compared metric.
struct Evidence {
    /// With a `stride`, `curves` has only one point in so many.
    Evidence(const Run& baselineRun, const Run& candidateRun, const Comparison& result, std::size_t stride = 1);

    const Run& baseline;
    const Run& candidate;
    const Comparison& comparison;
    const Series& baselineSeries;
    const Series& candidateSeries;
    Rounding baselineRounding;
    Rounding candidateRounding;

    /// From the start, where a cause may lie, to the end of the window.
    Curves curves;
    Step lastStep = 0;
    std::size_t windowBegin = 0; ///< index into `curves`
    /// At each point, the least |delta| that matters: the rule's tolerance, or the noise floor where that is wider.
    std::vector<double> limits;

    /// The candidate's first.
    std::array<RunSide, 2> sides() const;
    /// The coarser of the two logs' rounding.
    double unitAt(double value) const;
    /// Whether residuals of this size about this level are more than rounding.
    bool isAboveRounding(double size, double level) const;
    /// Whether both runs state the setting, and differently.
    bool differsIn(std::string_view key) const;
    /// Another metric, by sampleShared(); empty when a run lacks it.
    Curves sampleOf(std::string_view metricName, Step last) const;
    /// A cause is a warning when there is a failure to explain, and a note beside a pass.
    Finding cause(Message message, std::optional<Step> step, std::optional<double> value = {}) const;
    /// The same, with the step as an argument of the message too.
    Finding causeAt(Message message, Step step, std::optional<double> value = {}) const
    {
        return cause(std::move(message).with("step", step), step, value);
    }
};

} // namespace lockstep::diagnosis
