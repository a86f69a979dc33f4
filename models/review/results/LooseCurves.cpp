#include "models/review/results/LooseCurves.h"

#include "models/analysis/LastingGap.h"
#include "models/analysis/OwnData.h"
#include "models/review/results/Standings.h"
#include "models/review/study/Study.h"

#include <algorithm>
#include <cmath>

namespace lockstep {

namespace {

bool differIn(const char* facet, const Study::Place& a, const Study::Place& b)
{
    return a.facets.contains(facet) && b.facets.contains(facet) && a.facets.at(facet) != b.facets.at(facet);
}

bool isPort(const Study::Place& a, const Study::Place& b)
{
    return differIn(setting::Framework, a, b) || differIn(setting::Device, a, b) || differIn(facet::DeviceKind, a, b);
}

Message repeatsMessage(const Standing& standing)
{
    return (standing.outcome == Standing::Outcome::Better ? Message("other-method/better")
                                                          : Message("other-method/cannot-tell"))
        .with("result", standing.result)
        .with("count", standing.candidates.count);
}

bool followsBaseline(const MetricPair& losses)
{
    constexpr std::size_t FewestSteps = 10;
    const Tolerance usual = Rule::standard().checks.front().tolerance;
    const Aligned& aligned = losses.aligned;
    for (std::size_t i = 0; i < aligned.size(); ++i) {
        if (exceeds(aligned.baseline[i], aligned.candidate[i], usual.at(aligned.baseline[i])))
            return false;
    }
    return aligned.size() >= FewestSteps;
}

/// Curves on their own data may still run close and end alike. Only the user can say how close is close enough.
Message benchmarkMessage(const Run& baseline, const Run& candidate)
{
    constexpr std::size_t FewestSteps = 20;
    constexpr double Close = 0.1;
    const MetricPair losses = MetricPair::of(baseline, candidate, metric::Loss, {});
    const Aligned& aligned = losses.aligned;
    if (aligned.size() < FewestSteps || aligned.size() != losses.baseline->size())
        return Message("benchmark");
    double widest = 0;
    double before = 0;
    double after = 0;
    for (std::size_t i = 0; i < aligned.size(); ++i) {
        if (const double gap = std::abs(aligned.relative(i)); std::isnan(gap) || gap > Close)
            return Message("benchmark");
        widest = std::max(widest, std::abs(aligned.relative(i)));
        if (i >= aligned.size() - aligned.size() / 10) {
            before += aligned.baseline[i];
            after += aligned.candidate[i];
        }
    }
    const double end = std::abs(after / before - 1);
    return end <= Rule::standard().checks.front().tolerance.rel
               ? Message("benchmark/close").with("end", end).with("widest", widest)
               : Message("benchmark");
}

/// Where half of a side's cases follow their baselines, the others were meant to as well. On their own data, large
/// batches may follow by chance, and then only a case that is far off loses its excuse.
void holdToOwnSide(const Evaluation& evaluation, const CellRuns& side, std::map<RunId, Message>& benchmarks)
{
    const auto isExcused = [&](const EvaluatedRun* run) { return benchmarks.contains(run->id); };
    if (side.size() < 2 || std::ranges::none_of(side, isExcused))
        return;
    const auto lossesOf = [&](const EvaluatedRun* run) {
        return MetricPair::of(*evaluation.baselineOf(*run).run, *run->run, metric::Loss, {});
    };
    std::size_t following = 0;
    std::size_t onSameData = 0;
    for (const EvaluatedRun* run : side) {
        const bool follows = followsBaseline(lossesOf(run));
        following += follows ? 1 : 0;
        onSameData += follows && !isExcused(run) ? 1 : 0;
    }
    for (const EvaluatedRun* run : side) {
        if (2 * onSameData >= side.size() || (2 * following >= side.size() && gapBeyondSeeds(lossesOf(run))))
            benchmarks.erase(run->id);
    }
}

} // namespace

bool isTimedAcrossFrameworks(const EvaluatedRun& run, const Evaluation& evaluation)
{
    const auto& places = evaluation.study->places;
    return std::ranges::none_of(evaluation.options.rule.checks, readsSeries) && !evaluation.options.window.isGiven()
           && differIn(setting::Framework, places[run.entry], places[evaluation.baselineOf(run).entry]);
}

std::map<RunId, Message> looseCurvesOf(const Evaluation& evaluation)
{
    std::map<RunId, Message> loose;
    const CompareOptions& options = evaluation.options;
    if (!evaluation.study || options.rule.checks != Rule::standard().checks || options.metric != metric::Loss)
        return loose;
    const auto& places = evaluation.study->places;
    const auto cells = runsByCell(evaluation);
    std::map<std::optional<std::size_t>, CellRuns> ports; // by side
    for (const EvaluatedRun& run : evaluation.runs) {
        if (run.role != Role::Candidate || places[run.entry].pairedBy != Study::PairedBy::Layout)
            continue;
        const EvaluatedRun& baseline = evaluation.baselineOf(run);
        const Study::Place& own = places[run.entry];
        const Study::Place& other = places[baseline.entry];
        const bool areFrameworks = differIn(setting::Framework, own, other);
        // Several models or methods side by side, of which none is called the baseline.
        const bool areRivals = own.caseIndex && cells[*own.caseIndex].size() > 2 && differIn(facet::Name, own, other);
        if (isPort(own, other))
            ports[own.sideIndex].push_back(&run);
        if ((isPort(own, other) || areRivals) && ranOnOwnData(*baseline.run, *run.run, areFrameworks))
            loose.emplace(run.id, benchmarkMessage(*baseline.run, *run.run));
        else if (areRivals && own.facets.contains(facet::Length))
            loose.emplace(run.id, Message("benchmark/rivals"));
    }
    for (const auto& [index, side] : ports)
        holdToOwnSide(evaluation, side, loose);
    for (const Standing& standing : standingsOf(evaluation)) {
        for (const EvaluatedRun* run : standing.runs) {
            const Study::Place& own = places[run->entry];
            const Study::Place& other = places[evaluation.baselineOf(*run).entry];
            // A port that leaves its baseline's curve is at fault, even if it ends better.
            const bool mustFollow = isPort(own, other) || differIn(setting::Compiler, own, other);
            const bool isExcused = standing.outcome == Standing::Outcome::Better
                                   || (standing.outcome == Standing::Outcome::CannotTell
                                       && ranOnOwnData(*evaluation.baselineOf(*run).run, *run->run, false));
            if (isExcused && !mustFollow && own.pairedBy != Study::PairedBy::User)
                loose.try_emplace(run->id, repeatsMessage(standing));
        }
    }
    return loose;
}

} // namespace lockstep
