#pragma once

#include "widgets/report/Figure.h"

namespace lockstep {

/// All that a comparison's figure is made from, but its size. It is a FigureMaker.
struct ComparisonSubject {
    EvaluationPtr inView;
    EvaluationPtr whole; ///< each of its shown candidates can have a figure of its own
    ViewOptions view;
    std::optional<StepRange> steps;
    FigureParts parts;

    Figure operator()(FigureOptions options) const;
    /// With that candidate, its baseline and the baseline's repeats alone in view.
    ComparisonSubject narrowedTo(const EvaluatedRun& candidate) const;
};

} // namespace lockstep
