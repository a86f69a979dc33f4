#include "models/review/OutputEvaluation.h"

#include "models/analysis/outputs/OutputComparison.h"
#include "models/review/RunEdits.h"

#include <algorithm>

namespace lockstep {
namespace {

ReviewState withoutOutputs(ReviewState state)
{
    std::erase_if(state.runs, isOutputSet);
    return state;
}

RunPtr editedSet(const RunEntry& entry)
{
    auto run = std::make_shared<Run>(*editedRun(entry.read, 0, entry.overrides, entry.label));
    if (const auto notice = changeNotice(entry))
        run->findings.insert(run->findings.begin(), {*notice, Severity::Warning});
    return run;
}

bool givesSameSet(const RunEntry& a, const RunEntry& b)
{
    return a.read == b.read && a.overrides == b.overrides && a.label == b.label && a.recordedFiles == b.recordedFiles
           && a.recordedFingerprint == b.recordedFingerprint;
}

std::vector<RunEntry> setsOf(std::vector<RunEntry> entries)
{
    std::erase_if(entries, [](const RunEntry& entry) { return !isOutputSet(entry); });
    return entries;
}

} // namespace

bool isOutputSet(const RunEntry& entry)
{
    return entry.read->outputs != nullptr;
}

bool holdsOutputSets(const ReviewState& state)
{
    return std::ranges::any_of(state.runs, isOutputSet);
}

EvaluationPtr evaluateWithOutputs(const ReviewState& state, const Evaluation* previous, const std::stop_token& stop)
{
    const EvaluationPtr others = evaluate(withoutOutputs(state), previous, stop);
    if (!others)
        return {};
    auto whole = std::make_shared<Evaluation>(*others);
    whole->entries = state.runs;

    const std::vector<RunEntry> sets = setsOf(state.runs);
    if (previous && previous->outputs && previous->outputs->options == state.outputOptions
        && std::ranges::equal(sets, setsOf(previous->entries), givesSameSet)) {
        whole->outputs = previous->outputs;
    } else {
        std::vector<RunPtr> runs(sets.size());
        std::ranges::transform(sets, runs.begin(), editedSet);
        whole->outputs = compareOutputs(runs, state.outputOptions, stop);
    }
    if (!whole->outputs)
        return {};
    whole->outputSets.clear();
    for (const RunEntry& entry : sets) {
        whole->outputSets.push_back({.id = entry.id,
                                     .run = whole->outputs->sets[whole->outputSets.size()].run,
                                     .colourSlot = entry.colourSlot,
                                     .shown = entry.shown,
                                     .decision = entry.decision,
                                     .comment = entry.comment});
    }
    return whole;
}

std::vector<Pairing> pairBesideOutputs(const ReviewState& state)
{
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < state.runs.size(); ++place) {
        if (!isOutputSet(state.runs[place]))
            places.push_back(place);
    }
    std::vector<Pairing> all(state.runs.size());
    auto place = places.begin();
    for (Pairing& pairing : pairRuns(withoutOutputs(state))) {
        if (pairing.baseline)
            pairing.baseline = places[*pairing.baseline];
        all[*place++] = std::move(pairing);
    }
    return all;
}

} // namespace lockstep
