#pragma once

#include "models/readers/assemble/MetricNames.h"

#include <map>

namespace lockstep {

/// What one program's tables, JSON or event files mean, beyond what the names in them say. The layouts are data,
/// in resources/layouts.json. Field names here are normal names.
struct KnownLayout {
    struct Field {
        std::optional<FieldMeaning> meaning;
        Averaging averaging;
    };

    std::string name;
    std::vector<std::string> containers; ///< "csv", "json", "tensorboard" or "tracker"
    std::vector<std::string> marks; ///< fields that, all together, give it away
    std::optional<int> stepOrigin;
    Averaging lossAveraging;
    std::string plannedStepsField;
    std::map<std::string, Field, std::less<>> fields;
};

/// Null if there is none.
const KnownLayout* layoutNamed(std::string_view name);
const KnownLayout* layoutWith(std::string_view container, std::span<const std::string> fieldNames);

} // namespace lockstep
