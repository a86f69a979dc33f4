#pragma once

#include "models/readers/assemble/Assembler.h"
#include "models/readers/formats/text/Plan.h"

// Most of a long log is one kind of training line over and over, which can be assembled a column at a time.
namespace lockstep {

/// Lines of one record template that follow each other.
struct AlikeLines {
    std::size_t recordTemplate = 0;
    std::span<const ScannedLine> lines;
    const double* numbers = nullptr;
    std::size_t stride = 0; ///< numbers to a line

    const double* numbersOf(std::size_t index) const { return numbers + index * stride; }
    /// The highest finite value of a binding over `count` lines, or 0.
    double highest(const Binding& binding, std::size_t from, std::size_t count) const;
};

/// How many of the leading lines are whole training records that need no care of their own, and at least 1. They
/// start at or before `lastOffset`.
std::size_t countAlike(const AlikeLines& candidates, const Plan& plan, std::uint64_t lastOffset);

/// Turns such lines into columns, which are valid until the next call.
class LineColumns {
public:
    struct Context {
        Position chunkStart;
        double stepDivisor = 1;
        std::optional<double> epoch; ///< of lines that have none
        std::span<const MetricId> ids; ///< by binding
        MetricId wallTime = 0;
    };

    /// Empty if some value has to be left out.
    std::optional<RecordColumns> gather(const AlikeLines& alike, const TemplatePlan& plan, const Context& context);

private:
    std::vector<double> m_numbers;
    std::vector<Position> m_positions;
    std::vector<MetricColumn> m_metrics;
};

} // namespace lockstep
