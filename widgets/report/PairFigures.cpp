#include "widgets/report/PairFigures.h"

#include "widgets/report/FileNames.h"

namespace lockstep {

std::vector<PairFigure> pairFigures(const Evaluation& evaluation, const QString& pattern)
{
    std::vector<PairFigure> figures;
    QSet<QString> taken;
    for (const EvaluatedRun& baseline : evaluation.runs) {
        const auto isItsCandidate = [&](const EvaluatedRun& run) {
            return run.shown && run.role == Role::Candidate && run.baseline == baseline.id;
        };
        const auto count = std::ranges::count_if(evaluation.runs, isItsCandidate);
        if (count == 0)
            continue;
        auto part = std::make_shared<Evaluation>(evaluation);
        for (EvaluatedRun& run : part->runs)
            run.shown = run.id == baseline.id || (run.shown && run.baseline == baseline.id);
        const EvaluatedRun& named = count == 1 ? *std::ranges::find_if(evaluation.runs, isItsCandidate) : baseline;
        QString path = pattern;
        figures.push_back(
            {path.replace(pattern.lastIndexOf("{}"), 2, freeName(named.run->name, taken)), std::move(part)});
    }
    return figures;
}

} // namespace lockstep
