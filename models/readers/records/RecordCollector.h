#pragma once

#include "models/readers/records/AlikeRecords.h"
#include "models/readers/records/Reading.h"
#include "models/readers/records/RunSplitter.h"

namespace lockstep {

/// Makes runs out of records of named values, whichever structured format they come from. The first records are
/// held until it is clear what the names mean; the rest pass straight through.
///
/// Some texts steer a record: a run's name (`run`), a phase (`split: val`), or a metric's name beside a `value`.
class RecordCollector {
public:
    static constexpr std::size_t SampleRecords = 2000;

    explicit RecordCollector(std::string container, const KnownLayout* layout = nullptr);
    RecordCollector(const RecordCollector&) = delete;
    RecordCollector& operator=(const RecordCollector&) = delete;

    FieldId field(std::string_view name, std::string_view unit = {});
    const std::string& unitOf(FieldId field) const { return m_plan.unit(field); }
    /// Whether the field's values are names, even those that look like numbers, and belong in addLabel().
    bool isLabel(FieldId field) const
    {
        return m_fields[field].use != Use::Number && m_fields[field].use != Use::Value;
    }

    void addNumber(FieldId field, double value)
    {
        // Copying in a whole FieldValue would wait for its halves to be stored.
        FieldValue& added = m_values.emplace_back();
        added.field = field;
        added.value = value;
    }
    void addLabel(FieldId field, std::string_view text);
    /// For formats that have a place for the step.
    void addStep(Step step) { addNumber(FieldPlan::GivenStep, step); }
    void addNull(std::string_view name)
    {
        m_hasNullEvaluation = m_hasNullEvaluation || (metric::isLoss(name) && isEvaluation(name));
    }
    /// A figure of a summary that closes the records.
    void addClosing(std::string name, double value) { m_closing[std::move(name)] = value; }
    void endRecord(Position position);
    void dropRecord();
    /// Speeds up long files whose records are given one by one, with the same result. It rules out endRecords().
    void gatherAlikeRecords() { m_alike.emplace(); }

    /// True once it is known what the names mean. From then on, records that differ only in their numbers can be
    /// given together: by addLabel(), by addNumbers() with a value for each record, and by endRecords().
    bool isSettled() const { return m_splitter || m_hasGivenUp; }
    void addNumbers(FieldId field, std::span<const double> values);
    void endRecords(std::span<const Position> positions);

    /// True once the records have shown that they are data of another kind, so that the rest needn't be read.
    bool hasGivenUp() const { return m_hasGivenUp; }
    Reading finish();
    /// What finish() would give now. Records can still be added afterwards.
    Reading snapshot() const;

private:
    enum class Use { Number, Value, RunName, Subject, Phase, MetricName };
    struct Field {
        Use use = Use::Number;
        std::optional<FieldId> inEvaluation;
        std::string_view name; ///< its key in m_fieldIds
        FieldId next = FieldPlan::GivenStep; ///< that was asked for after it last time, if any
    };

    static Use useOf(std::string_view name);
    FieldId fieldCalled(std::string_view name, std::string_view unit);
    void addRunName(FieldId field, std::string_view text);
    void applyLabels();
    FieldId inEvaluation(FieldId field);
    struct LabelCount {
        std::size_t records = 0;
        std::size_t distinct = 0;
    };
    LabelCount countLabels(FieldId field) const;
    std::vector<FieldId> runFields() const;
    bool listsResults() const;
    bool isShuffled() const;
    void release();
    Reading settledReading() const;

    FieldPlan m_plan;
    std::vector<Field> m_fields{1};
    std::map<std::string, FieldId, std::less<>> m_fieldIds;
    FieldId m_lastField = FieldPlan::GivenStep;
    std::map<std::string, std::size_t, std::less<>> m_labelIds;
    std::vector<std::string> m_labels;

    std::vector<FieldValue> m_values;
    std::vector<std::span<const double>> m_columns; ///< beside m_values, while several records are given
    std::map<std::string, double> m_closing;
    std::string m_metricName;
    FieldId m_metricNameField = 0;
    bool m_isEvaluation = false;
    bool m_isSummary = false;
    bool m_hasNullEvaluation = false;

    std::vector<HeldRecord> m_held;
    // A snapshot passes on what was held back.
    mutable std::optional<AlikeRecords> m_alike;
    mutable std::optional<RunSplitter> m_splitter;
    bool m_hasGivenUp = false;
    bool m_listsResults = false;
};

} // namespace lockstep
