#include "models/review/results/LooseCurves.h"

#include "models/analysis/OwnData.h"
#include "models/review/results/Standings.h"
#include "models/review/study/Study.h"

#include <algorithm>

namespace lockstep {

namespace {

bool differIn(const char* facet, const Study::Place& a, const Study::Place& b)
{
    return a.facets.contains(facet) && b.facets.contains(facet) && a.facets.at(facet) != b.facets.at(facet);
}

bool haveOtherHardware(const Study::Place& a, const Study::Place& b)
{
    return differIn(setting::Device, a, b) || differIn(facet::DeviceKind, a, b);
}

Message repeatsMessage(const Standing& standing)
{
    return (standing.outcome == Standing::Outcome::Better ? Message("other-method/better")
                                                          : Message("other-method/cannot-tell"))
        .with("result", standing.result)
        .with("count", standing.candidates.count);
}

} // namespace

std::map<RunId, Message> looseCurvesOf(const Evaluation& evaluation)
{
    std::map<RunId, Message> loose;
    const CompareOptions& options = evaluation.options;
    if (!evaluation.study || options.rule.checks != Rule::standard().checks || options.metric != metric::Loss)
        return loose;
    const auto& places = evaluation.study->places;
    const auto cells = runsByCell(evaluation);
    for (const EvaluatedRun& run : evaluation.runs) {
        if (run.role != Role::Candidate || places[run.entry].pairedBy != Study::PairedBy::Layout)
            continue;
        const EvaluatedRun& baseline = *evaluation.find(*run.baseline);
        const bool areFrameworks = differIn(setting::Framework, places[run.entry], places[baseline.entry]);
        // Several models or methods side by side, of which none is called the baseline.
        const auto row = places[run.entry].caseIndex;
        const bool areRivals =
            row && cells[*row].size() > 2 && differIn(facet::Name, places[run.entry], places[baseline.entry]);
        if ((areFrameworks || areRivals || haveOtherHardware(places[run.entry], places[baseline.entry]))
            && ranOnOwnData(*baseline.run, *run.run, areFrameworks))
            loose.emplace(run.id, Message("benchmark"));
        else if (areRivals && places[run.entry].facets.contains(facet::Length))
            loose.emplace(run.id, Message("benchmark/rivals"));
    }
    for (const Standing& standing : standingsOf(evaluation)) {
        for (const EvaluatedRun* run : standing.runs) {
            const Study::Place& own = places[run->entry];
            const Study::Place& other = places[evaluation.find(*run->baseline)->entry];
            // A port that leaves its baseline's curve is at fault, even if it ends better.
            const bool isPort = haveOtherHardware(own, other) || differIn(setting::Framework, own, other)
                                || differIn(setting::Compiler, own, other);
            const bool isExcused = standing.outcome == Standing::Outcome::Better
                                   || (standing.outcome == Standing::Outcome::CannotTell
                                       && ranOnOwnData(*evaluation.find(*run->baseline)->run, *run->run, false));
            if (isExcused && !isPort && own.pairedBy != Study::PairedBy::User)
                loose.try_emplace(run->id, repeatsMessage(standing));
        }
    }
    return loose;
}

} // namespace lockstep
