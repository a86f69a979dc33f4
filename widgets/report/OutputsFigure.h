#pragma once

#include "models/scene/outputs/AnswerPair.h"
#include "widgets/report/Figure.h"

namespace lockstep {

/// The verdict on all sets and on each, two answers to one of the prompts with their logprobs, and where answers part.
/// Without `responses`, the two that tell most.
Figure outputsFigure(const Evaluation& evaluation, const PromptResult& prompt, const FigureOptions& options = {},
                     std::optional<ResponsePair> responses = {});

/// The two answers and their logprobs alone, for a report.
Figure answersFigure(const OutputComparison& outputs, const PromptResult& prompt, int width,
                     const std::stop_token& stop = {});
Figure divergencesFigure(const OutputComparison& outputs, int width, const std::stop_token& stop = {});

/// A pair of answers side by side, each with its label, its text in a box with the divergence marked, and its evidence.
Drawing sidesDrawing(const AnswerPair& pair, double width);

} // namespace lockstep
