#pragma once

#include "models/scene/Scene.h"

namespace lockstep {

/// Lays an envelope under the shown repeats of each cell, over the steps that all of them reach.
void addRepeatBands(const Scene& scene, Pane& pane);

} // namespace lockstep
