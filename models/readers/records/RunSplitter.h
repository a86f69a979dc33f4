#pragma once

#include "models/readers/assemble/Assembler.h"
#include "models/readers/inference/Doubts.h"
#include "models/readers/records/FieldPlan.h"

namespace lockstep {

/// Passes records whose meaning is known to the assembler of the run that they belong to.
class RunSplitter {
public:
    /// Records that agree in all `runFields` are one run. The plan must outlive this object.
    RunSplitter(const FieldPlan& plan, std::vector<FieldId> runFields);

    void add(std::span<const FieldValue> values, Position position);
    /// Adds a record for each position. A value whose column is not empty is replaced from it each time.
    void add(std::span<FieldValue> values, std::span<const std::span<const double>> columns,
             std::span<const Position> positions);
    /// Each run with its values of the run fields, in the order of their first records.
    std::vector<std::pair<std::vector<double>, Run>> finish() const;

private:
    struct Track {
        std::vector<double> key;
        Assembler assembler;
        std::vector<std::optional<MetricId>> metrics; ///< by field
        std::optional<Step> lastTimedLoss; ///< the last step whose loss and time came in one record
        std::optional<Step> lastStep;
        SteplessRecords stepless;
    };

    Track& trackOf(std::span<const FieldValue> values);
    bool hasRegularFields(std::span<const FieldValue> values, std::span<const std::span<const double>> columns) const;
    void gatherMetrics(Track& track, std::span<const FieldValue> values,
                       std::span<const std::span<const double>> columns);
    MetricId metricOf(Track& track, FieldId field) const;
    bool timesOtherPhase(Track& track, std::span<const FieldValue> values, std::optional<Step> step) const;
    bool isPlaceholder(const FieldValue& value, std::span<const FieldValue> values) const;

    const FieldPlan& m_plan;
    std::vector<FieldId> m_runFields;
    std::optional<FieldId> m_step;
    std::optional<FieldId> m_loss;
    std::optional<FieldId> m_evalLoss;
    std::optional<FieldId> m_stepTime;
    std::vector<Track> m_tracks;
    std::vector<double> m_key;
    std::vector<MetricValue> m_values;
    std::vector<MetricColumn> m_columns;
    std::vector<std::vector<double>> m_converted;
};

} // namespace lockstep
