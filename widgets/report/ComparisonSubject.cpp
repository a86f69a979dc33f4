#include "widgets/report/ComparisonSubject.h"

namespace lockstep {

Figure ComparisonSubject::operator()(FigureOptions options) const
{
    options.parts = parts;
    options.steps = steps;
    return comparisonFigure(inView, view, options);
}

ComparisonSubject ComparisonSubject::narrowedTo(const EvaluatedRun& candidate) const
{
    auto pair = std::make_shared<Evaluation>(*whole);
    for (EvaluatedRun& run : pair->runs) {
        const bool isRepeat = run.shown && run.role == Role::Repeat && run.baseline == candidate.baseline;
        run.shown = run.id == candidate.id || run.id == candidate.baseline || isRepeat;
    }
    ComparisonSubject narrowed = *this;
    narrowed.inView = std::move(pair);
    // A zoom into one baseline's steps means nothing for another's.
    const auto sharesBaseline = [&](const EvaluatedRun& run) {
        return run.shown && run.baseline == candidate.baseline;
    };
    if (std::ranges::none_of(inView->runs, sharesBaseline))
        narrowed.steps.reset();
    return narrowed;
}

} // namespace lockstep
