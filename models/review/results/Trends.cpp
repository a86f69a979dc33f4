#include "models/review/results/Trends.h"

#include "models/review/study/Study.h"

#include <algorithm>

namespace lockstep {

std::vector<History> historiesOf(const Evaluation& evaluation)
{
    std::vector<History> histories;
    if (!evaluation.study || evaluation.study->order == Study::Order::None)
        return histories;
    for (const auto& row : runsByCell(evaluation)) {
        History& history = histories.emplace_back();
        for (const auto& [side, runs] : row) {
            // Speedups are against the baseline, which is a part of the history only if it has a date.
            const auto speed = runs.front()->role == Role::Baseline ? 1 : meanSpeedup(runs, evaluation);
            if (speed && !evaluation.study->sides[side].time.empty()) {
                history.speeds.push_back(*speed);
                history.runs.push_back(runs.front());
            }
        }
        history.slowdown = findSlowdown(history.speeds);
    }
    return histories;
}

std::vector<SlowCase> trendsOf(const Evaluation& evaluation)
{
    std::vector<SlowCase> trends;
    for (const History& history : historiesOf(evaluation)) {
        if (history.slowdown)
            trends.push_back({*history.slowdown, history.runs[history.slowdown->first]});
    }
    std::ranges::stable_sort(trends, std::greater(), [](const SlowCase& trend) { return trend.slowdown.loss; });
    return trends;
}

} // namespace lockstep
