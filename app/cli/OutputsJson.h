#pragma once

#include "app/cli/JsonValues.h"
#include "models/analysis/outputs/OutputComparison.h"

namespace lockstep {

/// What was read of a set of inference outputs.
Json outputSetJson(const OutputFile& set);
/// The document of `lockstep outputs`, after the keys that `json` has, with `skipped` left empty.
Json outputsJson(const OutputComparison& comparison, Json json);

} // namespace lockstep
