#include "models/review/Evaluation.h"

#include "models/review/Checklist.h"
#include "models/review/Pairing.h"
#include "models/review/RunEdits.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace lockstep {
namespace {

RunPtr editedOrReused(const RunEntry& entry, const Evaluation* previous)
{
    if (previous) {
        const auto old = std::ranges::find(previous->entries, entry.id, &RunEntry::id);
        if (old != previous->entries.end() && old->read == entry.read && old->shift == entry.shift
            && old->overrides == entry.overrides && old->label == entry.label
            && old->recordedFiles == entry.recordedFiles && old->recordedFingerprint == entry.recordedFingerprint)
            return previous->find(entry.id)->run;
    }
    RunPtr run = editedRun(entry.read, entry.shift, entry.overrides, entry.label);
    const auto notice = changeNotice(entry);
    if (!notice)
        return run;
    auto marked = std::make_shared<Run>(*run);
    marked->findings.insert(marked->findings.begin(), {*notice, Severity::Warning});
    return marked;
}

/// A repeat is not held against a noise floor that it helped to make.
std::vector<RunPtr> repeatsFor(const EvaluatedRun& run, const Evaluation& evaluation)
{
    std::vector<RunPtr> repeats;
    for (const EvaluatedRun& other : evaluation.runs) {
        if (other.role == Role::Repeat && other.baseline == run.baseline && other.id != run.id)
            repeats.push_back(other.run);
    }
    return repeats;
}

std::shared_ptr<const Comparison> comparisonOf(const EvaluatedRun& run, const Evaluation& evaluation,
                                               const Evaluation* previous)
{
    const RunPtr& baseline = evaluation.find(*run.baseline)->run;
    const std::vector<RunPtr> repeats = repeatsFor(run, evaluation);
    const EvaluatedRun* old = previous && previous->options == evaluation.options ? previous->find(run.id) : nullptr;
    if (old && old->run == run.run && old->baseline == run.baseline && old->misfit == run.misfit
        && old->isUnmatched == run.isUnmatched && previous->find(*old->baseline)->run == baseline
        && repeatsFor(*old, *previous) == repeats)
        return old->comparison;

    auto comparison = std::make_shared<Comparison>(compare(*baseline, *run.run, evaluation.options, repeats));
    // Against another model, a speedup would mean nothing.
    if (run.isUnmatched)
        comparison->speedup = {};
    if (run.misfit)
        comparison->findings.insert(comparison->findings.begin(), {*run.misfit, Severity::Warning});
    return comparison;
}

std::vector<std::string> metricsOf(const std::vector<RunPtr>& runs)
{
    using namespace metric;
    static constexpr auto usual = std::to_array<std::string_view>(
        {Loss, EvalLoss, GradNorm, Lr, StepTimeMs, SamplesPerS, TokensPerSPerDevice, TflopsPerDevice, MemoryMib});
    std::set<std::string> names;
    for (const RunPtr& run : runs) {
        for (const auto& [name, series] : run->metrics) {
            if (!series.empty())
                names.insert(name);
        }
    }
    std::vector<std::string> ordered(names.begin(), names.end());
    std::ranges::stable_sort(ordered, {}, [](const std::string& name) { return std::ranges::find(usual, name); });
    return ordered;
}

std::vector<std::string> differingSettingsOf(const std::vector<RunPtr>& runs)
{
    std::map<std::string_view, const Setting*> first;
    std::set<std::string> differing;
    for (const RunPtr& run : runs) {
        for (const auto& [key, statements] : run->config.all()) {
            if (setting::isCommon(key)
                && !first.try_emplace(key, &statements.front()).first->second->sameValue(statements.front()))
                differing.insert(key);
        }
    }
    using namespace setting;
    static constexpr auto layout = std::to_array<std::string_view>({Tp, Pp, Cp, Ep, Dp, Ga, WorldSize});
    std::vector<std::string> ordered(differing.begin(), differing.end());
    std::ranges::stable_sort(
        ordered, {}, [](const std::string& key) { return std::pair(std::ranges::find(layout, key), rankOf(key)); });
    return ordered;
}

/// Each baseline, followed by the runs that are held against it.
std::vector<std::size_t> rowOrder(const std::vector<Pairing>& pairings)
{
    std::vector<std::size_t> order(pairings.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
        // Baselines chosen by hand may form a chain, or even a ring.
        std::size_t root = i;
        for (std::size_t hops = 0; pairings[root].baseline && hops < pairings.size(); ++hops)
            root = *pairings[root].baseline;
        return std::tuple(root, i != root, pairings[i].role != Role::Repeat);
    });
    return order;
}

void measure(EvaluatedRun& run, const Evaluation& evaluation, const Evaluation* previous)
{
    const EvaluatedRun* old = previous ? previous->find(run.id) : nullptr;
    const bool unchanged =
        old && old->run == run.run && previous->options.warmupSteps == evaluation.options.warmupSteps;
    run.performance = unchanged ? old->performance : measurePerformance(*run.run, evaluation.options.warmupSteps);
    if (const Series* series = run.run->series(evaluation.options.metric))
        run.finalValue = series->values.back();
    if (evaluation.memoryKind && run.run->peakMemoryMib.contains(*evaluation.memoryKind))
        run.peakMemoryMib = run.run->peakMemoryMib.at(*evaluation.memoryKind);
    if (run.baseline)
        run.comparison = comparisonOf(run, evaluation, previous);
}

/// With no kind that all share, the table shows the one that most have, and leaves the others blank.
std::optional<MemoryKind> tableMemoryKind(const std::vector<RunPtr>& runs)
{
    std::map<MemoryKind, std::size_t> counts;
    for (const RunPtr& run : runs) {
        for (const auto& [kind, mib] : run->peakMemoryMib)
            ++counts[kind];
    }
    const auto most = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    return most == counts.end() ? std::nullopt : std::optional(most->first);
}

} // namespace

const EvaluatedRun* Evaluation::find(RunId id) const
{
    const auto found = std::ranges::find(runs, id, &EvaluatedRun::id);
    return found == runs.end() ? nullptr : &*found;
}

std::vector<const EvaluatedRun*> Evaluation::withRole(Role role) const
{
    std::vector<const EvaluatedRun*> selected;
    for (const EvaluatedRun& run : runs) {
        if (run.role == role)
            selected.push_back(&run);
    }
    return selected;
}

std::optional<Verdict> Evaluation::verdict() const
{
    std::optional<Verdict> overall;
    for (const EvaluatedRun* run : withRole(Role::Candidate)) {
        if (run->comparison->verdict == Verdict::Fail)
            return Verdict::Fail;
        if (overall != Verdict::Inconclusive)
            overall = run->comparison->verdict;
    }
    return overall;
}

EvaluationPtr evaluate(const ReviewState& state, const Evaluation* previous, std::stop_token stop)
{
    std::vector<RunPtr> runs;
    runs.reserve(state.runs.size());
    for (const RunEntry& entry : state.runs)
        runs.push_back(editedOrReused(entry, previous));

    auto evaluation = std::make_shared<Evaluation>();
    evaluation->options = state.options;
    evaluation->entries = state.runs;
    evaluation->notes = state.notes;
    evaluation->summary = state.summary;
    evaluation->metrics = metricsOf(runs);
    evaluation->differingSettings = differingSettingsOf(runs);
    evaluation->memoryKind = tableMemoryKind(runs);

    const std::vector<Pairing> pairings = pairRuns(state);
    for (const std::size_t i : rowOrder(pairings)) {
        const RunEntry& entry = state.runs[i];
        const auto baseline = pairings[i].baseline;
        evaluation->runs.push_back({.id = entry.id,
                                    .run = runs[i],
                                    .colourSlot = entry.colourSlot,
                                    .shown = entry.shown,
                                    .shift = entry.shift,
                                    .submission = entry.submission,
                                    .decision = entry.decision,
                                    .comment = entry.comment,
                                    .role = pairings[i].role,
                                    .baseline = baseline ? std::optional(state.runs[*baseline].id) : std::nullopt,
                                    .misfit = pairings[i].misfit,
                                    .isUnmatched = pairings[i].isUnmatched});
    }
    for (EvaluatedRun& run : evaluation->runs) {
        if (stop.stop_requested())
            return {};
        measure(run, *evaluation, previous);
    }
    evaluation->submissions = checklistsOf(state.submissions, *evaluation);
    return evaluation;
}

} // namespace lockstep
