#pragma once

#include "app/cli/JsonValues.h"

namespace lockstep {

/// How many metrics were ranked and how many part, with the head of the ranking. Null where none was made.
Json rankingJson(const Comparison& comparison);

Json windowsJson(const std::vector<WindowMeans>& windows);

} // namespace lockstep
