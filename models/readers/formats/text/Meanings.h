#pragma once

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/formats/text/TemplateStats.h"

namespace lockstep {

/// What a field is, by the rule that a dialect has for it.
FieldMeaning meaningByRule(const LineField& field, const FieldRule& rule);

/// A field of a record template, with what the dialect or its name and values suggest that it is.
struct KnownField {
    const LineField* field = nullptr;
    const FieldTrend* trend = nullptr;
    const FieldRule* rule = nullptr; ///< null where the dialect doesn't say
    FieldMeaning meaning;

    bool is(std::string_view metric) const { return meaning.is(metric); }
    DescribedField described() const;
    /// Whether it is an `i/N` that was set aside because it never moves.
    bool isStillCounter() const;
};

/// A record template's fields, and the best one for each role; null where there is none.
struct TemplateMeanings {
    TemplateMeanings(const RecordTemplate& of, const Dialect* dialect);
    TemplateMeanings(TemplateMeanings&&) = default;
    TemplateMeanings& operator=(TemplateMeanings&&) = default;

    const KnownField* named(std::string_view name) const;

    const RecordTemplate* recordTemplate;
    const LineRule* rule;
    std::vector<KnownField> fields;
    const KnownField* step = nullptr;
    const KnownField* epoch = nullptr;
    const KnownField* rank = nullptr;
    const KnownField* loss = nullptr;
};

} // namespace lockstep
