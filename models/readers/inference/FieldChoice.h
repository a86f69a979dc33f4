#pragma once

#include "models/readers/inference/Curves.h"

namespace lockstep {

/// The use of each of a log's fields.
struct FieldChoice {
    CurveChoice curve;
    std::vector<DescribedField> fields;
    std::vector<FieldMeaning> meanings; ///< by field; no two share a metric, the step or the epoch
    std::vector<std::size_t> rivalLosses; ///< fields that are about as likely to be the loss, the likeliest first

    /// The field that got the metric, or null.
    const DescribedField* fieldFor(std::string_view metric) const;
};

/// Gives the curve its step and loss, and each other common meaning to its best field. The rest keep their own names.
FieldChoice chooseFields(std::vector<DescribedField> fields, CurveChoice curve = {});

} // namespace lockstep
