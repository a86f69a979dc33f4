#pragma once

#include "models/readers/json/JsonValue.h"
#include "models/readers/records/Reading.h"

namespace lockstep {

/// The runs in a JSON document, whether it keeps lists of records or a list for each metric.
Reading seriesIn(const JsonValue& root, std::string_view path);

} // namespace lockstep
