#pragma once

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/formats/text/Survey.h"

namespace lockstep {

/// A name that scores no more than this, such as "cost", doesn't say that it is a loss.
inline constexpr int VagueLossScore = 30;

/// A field of a layout, with what the dialect or its name and values suggest that it is.
struct KnownField {
    const LineField* field = nullptr;
    const FieldTrend* trend = nullptr;
    const FieldRule* rule = nullptr; ///< null where the dialect doesn't say
    FieldMeaning meaning;

    bool is(std::string_view metric) const
    {
        return meaning.role == FieldMeaning::Role::Metric && meaning.score > 0 && meaning.metric == metric;
    }
};

/// A layout's fields, and the best one for each role; null where there is none.
struct LayoutMeanings {
    /// A counter that scores less has no name that says it is one.
    static constexpr int SureCounterScore = 20;

    LayoutMeanings(const Layout& of, const Dialect* dialect);
    LayoutMeanings(LayoutMeanings&&) = default;

    const KnownField* named(std::string_view name) const;

    const Layout* layout;
    const LineRule* rule;
    std::vector<KnownField> fields;
    const KnownField* step = nullptr;
    const KnownField* epoch = nullptr;
    const KnownField* rank = nullptr;
    const KnownField* loss = nullptr;
};

} // namespace lockstep
