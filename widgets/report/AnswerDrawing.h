#pragma once

#include "models/scene/outputs/AnswerPair.h"
#include "widgets/plot/Drawing.h"

namespace lockstep {

/// A pair of answers side by side, each with its label, its text in a box with the divergence marked, and its evidence.
Drawing sidesDrawing(const AnswerPair& pair, double width);

} // namespace lockstep
