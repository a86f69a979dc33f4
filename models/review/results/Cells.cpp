#include "models/review/results/Cells.h"

#include "models/analysis/RunHealth.h"
#include "models/review/study/Study.h"

#include <algorithm>
#include <cmath>

namespace lockstep {

std::vector<std::map<std::size_t, CellRuns>> runsByCell(const Evaluation& evaluation)
{
    std::vector<std::map<std::size_t, CellRuns>> cells(evaluation.study ? evaluation.study->cases.size() : 0);
    if (cells.empty())
        return cells;
    for (const EvaluatedRun& run : evaluation.runs) {
        if (const Study::Place& place = evaluation.study->places[run.entry]; place.caseIndex && place.sideIndex)
            cells[*place.caseIndex][*place.sideIndex].push_back(&run);
    }
    return cells;
}

bool areRepeats(const CellRuns& runs, const Study& study)
{
    return runs.size() > 1 && std::ranges::all_of(runs, [&](const EvaluatedRun* run) {
               const Study::Place& place = study.places[run->entry];
               const Study::Place& first = study.places[runs.front()->entry];
               return place.caseIndex == first.caseIndex && place.sideIndex == first.sideIndex
                      && place.role == first.role;
           });
}

std::optional<double> statedSpeedup(const CellRuns& runs)
{
    double logarithms = 0;
    for (const EvaluatedRun* run : runs) {
        const double speedup = run->comparison ? run->comparison->speedup.overall.value_or(0) : 0;
        if (speedup <= 0)
            return {};
        logarithms += std::log(speedup);
    }
    return runs.empty() ? std::nullopt : std::optional(std::exp(logarithms / static_cast<double>(runs.size())));
}

std::optional<double> meanSpeedup(const CellRuns& runs, const Evaluation& evaluation)
{
    const auto isTimedWell = [](const Run& run) {
        return !healthOf(run).hasFailed() && std::ranges::count(run.doubts, Doubt::About::Speed, &Doubt::about) == 0;
    };
    const bool isTrusted = std::ranges::all_of(runs, [&](const EvaluatedRun* run) {
        return run->baseline && isTimedWell(*run->run) && isTimedWell(*evaluation.baselineOf(*run).run);
    });
    return isTrusted ? statedSpeedup(runs) : std::nullopt;
}

} // namespace lockstep
