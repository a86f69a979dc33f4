#include "models/review/results/Trends.h"

#include "models/review/study/Study.h"

#include <algorithm>

namespace lockstep {

std::vector<SlowCase> trendsOf(const Evaluation& evaluation)
{
    std::vector<SlowCase> trends;
    if (!evaluation.study || evaluation.study->order == Study::Order::None)
        return trends;
    for (const auto& row : runsByCell(evaluation)) {
        std::vector<double> speeds;
        CellRuns firsts;
        for (const auto& [side, runs] : row) {
            // Speedups are against the baseline, which is a part of the history only if it has a date.
            const auto speed = runs.front()->role == Role::Baseline ? 1 : meanSpeedup(runs, evaluation);
            if (speed && !evaluation.study->sides[side].time.empty()) {
                speeds.push_back(*speed);
                firsts.push_back(runs.front());
            }
        }
        if (const auto slowdown = findSlowdown(speeds))
            trends.push_back({*slowdown, firsts[slowdown->first]});
    }
    std::ranges::stable_sort(trends, std::greater(), [](const SlowCase& trend) { return trend.slowdown.loss; });
    return trends;
}

} // namespace lockstep
