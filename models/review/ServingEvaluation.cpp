#include "models/review/ServingEvaluation.h"

#include "models/analysis/serving/ServingComparison.h"
#include "models/review/NameWords.h"
#include "models/review/RunEdits.h"

namespace lockstep {
namespace {

std::string fileOf(const Run& run)
{
    return run.sources.empty() ? std::string() : run.sources.front().displayPath();
}

/// Those whose names bear the strongest sign of a baseline that not all share; else the first file's.
std::vector<bool> likelyBaselines(const std::vector<RunPtr>& runs)
{
    const std::vector<NameWords> names = nameWordsOf(runs);
    std::set<int, std::greater<>> signs;
    for (const NameWords& name : names)
        signs.insert(name.baselineSigns.begin(), name.baselineSigns.end());
    std::vector<bool> marked(runs.size());
    for (const int sign : signs) {
        for (std::size_t i = 0; i < runs.size(); ++i)
            marked[i] = names[i].baselineSigns.contains(sign);
        if (std::ranges::count(marked, false) > 0)
            return marked;
    }
    for (std::size_t i = 0; i < runs.size(); ++i)
        marked[i] = fileOf(*runs[i]) == fileOf(*runs.front());
    return marked;
}

std::vector<std::size_t> baselinesOf(const std::vector<RunEntry>& entries, const std::vector<RunPtr>& runs)
{
    std::vector<std::size_t> baselines;
    std::vector<RunPtr> read;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        read.push_back(entries[i].read);
        if (entries[i].role == Role::Baseline)
            baselines.push_back(i);
    }
    if (!baselines.empty())
        return baselines;
    std::vector<bool> likely = likelyBaselines(read);
    // In a sweep, the first result of each workload that was run again is a baseline too.
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const auto isTwin = [&](const RunPtr& run) { return workloadDistance(*run, *runs[i]) == 0; };
        const auto isTaken = [&](std::size_t baseline) { return isTwin(runs[baseline]); };
        const bool isFirst = likely[i] && std::ranges::none_of(baselines, isTaken);
        if (isFirst && std::ranges::count_if(runs, isTwin) > 1)
            baselines.push_back(i);
    }
    const auto first = static_cast<std::size_t>(std::ranges::find(likely, true) - likely.begin());
    return baselines.empty() ? std::vector{first} : baselines;
}

RunPtr editedServing(const RunEntry& entry)
{
    auto run = std::make_shared<Run>(*editedRun(entry.read, 0, entry.overrides, entry.label));
    if (const auto notice = changeNotice(entry))
        run->findings.insert(run->findings.begin(), {*notice, Severity::Warning});
    return run;
}

} // namespace

bool isServing(const RunEntry& entry)
{
    return entry.read->serving != nullptr;
}

EvaluationPtr evaluateBesideServing(ReviewState state, const Evaluation* previous, std::stop_token stop)
{
    std::vector<RunEntry> entries = state.runs;
    std::erase_if(state.runs, isServing);
    const EvaluationPtr others = evaluate(state, previous, std::move(stop));
    if (!others)
        return {};
    auto whole = std::make_shared<Evaluation>(*others);
    whole->entries = std::move(entries);
    return whole;
}

std::vector<Pairing> pairBesideServing(const ReviewState& state)
{
    const auto placeOf = [&](RunId id) { return static_cast<std::size_t>(state.find(id) - state.runs.data()); };
    std::vector<Pairing> all(state.runs.size());
    ReviewState others = state;
    std::erase_if(others.runs, isServing);
    auto entry = others.runs.begin();
    for (Pairing& pairing : pairRuns(others)) {
        if (pairing.baseline)
            pairing.baseline = placeOf(others.runs[*pairing.baseline].id);
        all[placeOf(entry++->id)] = std::move(pairing);
    }
    const EvaluationPtr serving = evaluateServing({.entries = state.runs});
    for (const EvaluatedRun& run : serving->runs)
        all[placeOf(run.id)] = {run.role, run.baseline ? std::optional(placeOf(*run.baseline)) : std::nullopt};
    return all;
}

bool hasServing(const Evaluation& evaluation)
{
    return std::ranges::any_of(evaluation.entries, isServing);
}

bool judgesServing(const Evaluation& evaluation)
{
    return evaluation.runs.empty() && hasServing(evaluation);
}

EvaluationPtr evaluateServing(const Evaluation& evaluation)
{
    auto result = std::make_shared<Evaluation>();
    result->options = evaluation.options;
    std::vector<RunEntry>& entries = result->entries;
    std::ranges::copy_if(evaluation.entries, std::back_inserter(entries), isServing);
    if (entries.empty())
        return result;
    std::vector<RunPtr> runs;
    std::ranges::transform(entries, std::back_inserter(runs), editedServing);

    const std::vector<std::size_t> baselines = baselinesOf(entries, runs);
    std::vector<std::vector<EvaluatedRun>> groups(entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        EvaluatedRun row{.id = entries[i].id, .run = runs[i], .colourSlot = entries[i].colourSlot};
        if (std::ranges::count(baselines, i) > 0) {
            row.role = Role::Baseline;
            groups[i].insert(groups[i].begin(), std::move(row));
            continue;
        }
        const std::size_t nearest =
            std::ranges::min(baselines, {}, [&](std::size_t each) { return workloadDistance(*runs[each], *runs[i]); });
        row.baseline = entries[nearest].id;
        row.comparison = std::make_shared<const Comparison>(
            compareServing(*runs[nearest], *runs[i], evaluation.options, evaluation.runs.empty()));
        groups[nearest].push_back(std::move(row));
    }
    for (std::vector<EvaluatedRun>& group : groups)
        std::ranges::move(group, std::back_inserter(result->runs));
    return result;
}

EvaluationPtr withInferenceRuns(const Evaluation& evaluation)
{
    auto whole = std::make_shared<Evaluation>(evaluation);
    std::ranges::copy(evaluation.outputSets, std::back_inserter(whole->runs));
    std::ranges::copy(evaluateServing(evaluation)->runs, std::back_inserter(whole->runs));
    whole->rowById.clear();
    return whole;
}

void makeServingBaseline(ReviewState& state, RunId id)
{
    for (RunEntry& entry : state.runs) {
        if (isServing(entry))
            entry.role = entry.id == id ? Role::Baseline : Role::Automatic;
    }
}

} // namespace lockstep
