#pragma once

#include "models/readers/inference/FieldChoice.h"
#include "models/readers/records/HeldRecord.h"
#include "models/readers/records/Layouts.h"

namespace lockstep {

/// What the fields of a table, a JSON file or an event file mean, judged by their names and by the first records.
class FieldPlan {
public:
    /// Holds the step where the format has a place for it, and no field need be chosen.
    static constexpr FieldId GivenStep = 0;

    FieldPlan(std::string container, const KnownLayout* layout);

    /// A field that is added after decide() gets a common meaning only if that is still free.
    FieldId add(std::string name, std::string unit, bool isLabel);
    void decide(std::span<const HeldRecord> sample);

    std::size_t size() const { return m_names.size(); }
    const std::string& name(FieldId field) const { return m_names[field]; }
    const std::string& unit(FieldId field) const { return m_units[field]; }
    const FieldMeaning& meaning(FieldId field) const { return m_meanings[field]; }
    Averaging averaging(FieldId field) const;
    std::optional<FieldId> fieldOf(FieldMeaning::Role role) const;
    std::optional<FieldId> fieldOf(std::string_view metricName) const;
    /// False for data of other kinds: it has neither a step nor a metric that only training has.
    bool describesTraining() const;
    /// Sets the run's format, step origin and planned last step, and checks its reading.
    void describe(Run& run) const;

private:
    std::vector<DescribedField> describeFields(std::span<const HeldRecord> sample) const;
    FieldMeaning suggestedMeaning(FieldId field) const;
    const KnownLayout::Field* layoutField(FieldId field) const;

    std::string m_container;
    const KnownLayout* m_layout;
    std::vector<std::string> m_names{"#"};
    std::vector<std::string> m_units{""};
    std::vector<bool> m_isLabel{false};
    std::vector<FieldMeaning> m_meanings; ///< empty until decide()
    FieldChoice m_choice;
    std::vector<Finding> m_findings;
    bool m_lossIsAssumed = false;
    std::optional<Step> m_plannedLastStep;
    bool m_isStepGiven = false;
};

} // namespace lockstep
