#include "models/scene/HistoryScene.h"

#include "models/review/results/Trends.h"
#include "models/review/study/Study.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

#include <algorithm>
#include <ranges>

namespace lockstep {

HistoryScene buildHistoryScene(const Evaluation& evaluation)
{
    constexpr std::size_t FewestSides = 4;
    constexpr std::size_t MostCourses = 8;
    std::vector<History> histories = historiesOf(evaluation);
    std::erase_if(histories, [](const History& history) { return history.speeds.size() < FewestSides; });
    if (histories.empty())
        return {};
    std::ranges::stable_sort(histories, std::greater(),
                             [](const History& history) { return history.slowdown.value_or(Slowdown()).loss; });

    const Study& study = *evaluation.study;
    HistoryScene scene;
    for (const Study::Side& side : study.sides)
        scene.sides << printable(side.shortName);
    for (int slot = 0; const History& history : histories | std::views::take(MostCourses)) {
        const QString name = printable(study.cases[*study.places[history.runs.front()->entry].caseIndex].name);
        HistoryScene::Course course{.entry = {.text = name, .style = {.colourSlot = slot++}},
                                    .speedups = {history.speeds.begin(), history.speeds.end()}};
        for (const EvaluatedRun* run : history.runs)
            course.sides << static_cast<double>(*study.places[run->entry].sideIndex);
        if (const auto& slowdown = history.slowdown) {
            course.slowerFrom = static_cast<qsizetype>(slowdown->first);
            const QString since = scene.sides[static_cast<qsizetype>(course.sides[*course.slowerFrom])];
            const QString loss = Tr::tr("%1 slower since %2").arg(percentText(slowdown->loss, 2), since);
            course.entry.text = name.isEmpty() ? loss : labelled(name, loss);
        }
        scene.description += (scene.courses.empty() ? "" : "; ") + course.entry.text;
        scene.courses.push_back(std::move(course));
    }
    return scene;
}

} // namespace lockstep
