#pragma once

#include "models/review/ReviewState.h"

#include <QString>

// Both return false, and change nothing, if another has that name.
namespace lockstep {

/// An empty name gives the run back the one that it was read with.
bool renameRun(ReviewState& state, RunId id, const QString& name);
/// Its runs that are named after it follow. An empty name is ignored.
bool renameSubmission(ReviewState& state, std::uint32_t id, const QString& name);

} // namespace lockstep
