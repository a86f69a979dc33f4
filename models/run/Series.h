#pragma once

#include "models/run/Column.h"
#include "models/run/Source.h"

#include <optional>
#include <string>

namespace lockstep {

/// The log's own step number. It is a double because the axis may be a fractional epoch.
using Step = double;

/// Both ends are included.
struct StepRange {
    Step first = 0;
    Step last = 0;

    bool contains(Step step) const { return first <= step && step <= last; }
    bool operator==(const StepRange&) const = default;
};

/// What one logged value stands for.
struct Averaging {
    enum class Kind {
        Unknown,
        SingleStep,
        IntervalMean, ///< of the steps since the previous record
        WindowMean, ///< of the last `window` steps
        WindowMedian,
        RunningMean, ///< of all steps since the launch
    };
    Kind kind = Kind::Unknown;
    int window = 0; ///< 0 when unknown

    bool operator==(const Averaging&) const = default;
};

/// One metric of one run. Steps rise strictly and the three columns are equally long. A step that the log
/// has no value for is left out; NaN and infinity are values.
struct Series {
    std::string sourceKey; ///< the log's own name for it
    Averaging averaging;
    Column<Step> steps;
    Column<double> values;
    Column<Position> positions;

    std::size_t size() const { return values.size(); }
    bool empty() const { return values.empty(); }
    /// The series must not be empty.
    StepRange range() const { return {steps.front(), steps.back()}; }

    std::optional<std::size_t> indexOf(Step step) const
    {
        const std::size_t index = steps.lowerBound(step);
        return index < size() && steps[index] == step ? std::optional(index) : std::nullopt;
    }

    void append(Step step, double value, Position position = {})
    {
        steps.append(step);
        values.append(value);
        positions.append(position);
    }
};

} // namespace lockstep
