#pragma once

#include "models/scene/Scene.h"

namespace lockstep {

/// Whether the scenes show the same runs judged in the same way, though these may have grown.
bool showsSameRuns(const Scene& before, const Scene& after);

/// The steps to show once logs have grown. A view that held the end of one moves on with it; any other stays.
/// The scenes must show the same runs.
StepRange advanced(StepRange view, const Scene& before, const Scene& after);

} // namespace lockstep
