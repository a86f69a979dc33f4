#pragma once

#include "models/run/Source.h"

#include <algorithm>
#include <optional>

namespace lockstep {

using FieldId = std::uint32_t;

struct FieldValue {
    FieldId field = 0;
    double value = 0;
};

/// A record that waits until it is known what its fields mean.
struct HeldRecord {
    std::vector<FieldValue> values;
    Position position;

    std::optional<double> valueOf(FieldId field) const
    {
        const auto found = std::ranges::find(values, field, &FieldValue::field);
        return found == values.end() ? std::nullopt : std::optional(found->value);
    }
};

} // namespace lockstep
