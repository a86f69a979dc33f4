#pragma once

#include "models/readers/json/JsonValue.h"
#include "models/readers/records/Reading.h"

namespace lockstep {

/// The values of one metric.
struct JsonColumn {
    struct Point {
        Step step = 0; ///< or the place in the list, if the column has no steps
        double value = 0;
        Position position;
    };

    std::string name;
    std::vector<Point> points;
    std::size_t length = 0; ///< with the gaps
    bool hasSteps = false;
    bool isGolden = false; ///< in the form of Megatron-LM's golden values
    bool hasBareNan = false; ///< of those: a NaN is written as a number, so it was logged
};

/// Empty unless the value is a series: `[2.5, …]`, `[[1, 2.5], …]`, `[{"step": 1, "value": 2.5}, …]`,
/// `{"1": 2.5, …}`, `{"step1": 2.5, …}`, or one of these under `values`.
std::optional<JsonColumn> columnOf(const JsonValue& value, std::string name);

/// In golden values, a step at which every metric is `"nan"` was not recorded.
void dropUnrecorded(std::span<JsonColumn> columns);

/// The 12 of `12`, `step12` or `epoch_12`.
std::optional<Step> stepInKey(const std::string& key);

} // namespace lockstep
