#include "models/review/Evaluation.h"

#include "models/analysis/Losses.h"
#include "models/analysis/NamedFigure.h"
#include "models/analysis/OtherReadings.h"
#include "models/analysis/metrics/ShownMetric.h"
#include "models/analysis/outputs/OutputComparison.h"
#include "models/analysis/serving/ServingComparison.h"
#include "models/review/Checklist.h"
#include "models/review/ChosenReadings.h"
#include "models/review/OverallVerdict.h"
#include "models/review/PairComparer.h"
#include "models/review/RunEdits.h"
#include "models/review/SameAxis.h"
#include "models/review/Stages.h"
#include "models/review/results/Groups.h"
#include "models/review/results/RunLooks.h"
#include "models/review/study/Study.h"
#include "models/run/Parallel.h"
#include "models/run/Ranges.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace lockstep {
namespace {

/// Up to this many points in all, the diagnosis is done sooner than verdicts could be shown without it.
constexpr std::size_t MostPointsDiagnosedAtOnce = 500'000;

Item editedOrReused(const RunEntry& entry, std::size_t index, const Evaluation* previous)
{
    // How a run in doubt, or one without steps, is read depends on the runs that it is paired with.
    if (const RunPtr run = entry.read.as<Run>();
        previous && (!run || (run->doubts.empty() && run->stepAxis != StepAxis::Epochs))) {
        // Most runs are where they were.
        const auto& entries = previous->entries;
        const bool isInPlace = index < entries.size() && entries[index].id == entry.id;
        const RunEntry* old = isInPlace ? &entries[index] : findIn(entries, entry.id, &RunEntry::id);
        if (old && old->read == entry.read && old->shift == entry.shift && old->overrides == entry.overrides
            && old->label == entry.label && old->isReadDifferently == entry.isReadDifferently
            && (!entry.isReadDifferently || old->decision == entry.decision)
            && old->recordedFiles == entry.recordedFiles && old->recordedFingerprint == entry.recordedFingerprint)
            return previous->item(entry.id).item;
    }
    const Item item = edited(withChosenReadings(entry), entry.shift, entry.overrides, entry.label);
    const auto notice = changeNotice(entry);
    return notice ? withWarning(item, *notice) : item;
}

std::vector<std::string> metricsOf(const std::vector<RunPtr>& runs)
{
    using namespace metric;
    static constexpr auto usual =
        std::to_array<std::string_view>({Loss, EvalLoss, GradNorm, Lr, StepTimeMs, SamplesPerS, SamplesPerSPerDevice,
                                         TokensPerS, TokensPerSPerDevice, TflopsPerDevice, MemoryMib});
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
std::vector<std::size_t> rowOrder(const std::vector<Study::Place>& places)
{
    std::vector<std::size_t> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
        // Baselines chosen by hand may form a chain, or even a ring.
        std::size_t root = i;
        for (std::size_t hops = 0; places[root].baseline && hops < places.size(); ++hops)
            root = *places[root].baseline;
        return std::tuple(places[root].caseIndex.value_or(places.size()), root, i != root,
                          places[i].role != Role::Repeat);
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
}

/// Fills in the runs' results.
void measureAll(Evaluation& evaluation, const Evaluation* previous, Causes when, const std::stop_token& stop)
{
    std::vector<EvaluatedRun>& runs = evaluation.runs;
    PairComparer comparer(evaluation, previous, when);
    // The long tasks first, so that the cores finish together.
    const auto work = [&](std::size_t task) {
        EvaluatedRun& run = runs[task % runs.size()];
        if (task >= runs.size())
            measure(run, evaluation, previous);
        else if (run.baseline)
            run.comparison = comparer.comparisonOf(run);
    };
    parallelFor(2 * runs.size(), work, stop);
    evaluation.awaitsDiagnosis = std::ranges::any_of(
        runs, [](const EvaluatedRun& run) { return run.comparison && awaitsCauses(*run.comparison); });
}

void compareServing(Evaluation& evaluation)
{
    for (EvaluatedItem& result : evaluation.serving) {
        if (result.baseline)
            result.comparison = std::make_shared<const Comparison>(
                compareServing(*evaluation.item(*result.baseline).item.as<Serving>(), *result.item.as<Serving>(),
                               evaluation.options, evaluation.runs.size() > 1));
    }
}

void compareOutputs(Evaluation& evaluation, const Evaluation* previous, const std::stop_token& stop)
{
    if (previous && previous->outputOptions == evaluation.outputOptions
        && std::ranges::equal(evaluation.outputSets, previous->outputSets, {}, &EvaluatedItem::item,
                              &EvaluatedItem::item)) {
        evaluation.outputs = previous->outputs;
    } else if (!evaluation.outputSets.empty()) {
        const auto files =
            mapped(evaluation.outputSets, [](const EvaluatedItem& set) { return set.item.as<OutputFile>(); });
        evaluation.outputs = compareOutputs(files, evaluation.outputOptions, stop);
    }
}

EvaluatedItem itemOf(const EvaluatedRun& run)
{
    return {run.id, run.run, run.shown, run.role, run.baseline, run.comparison};
}

std::vector<std::uint32_t> rowsById(const std::vector<EvaluatedRun>& runs)
{
    // A saved review may hold any id.
    constexpr std::size_t LargestListedId = 1'000'000;
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < runs.size(); ++row) {
        if (const auto id = static_cast<std::size_t>(runs[row].id); id <= LargestListedId) {
            rows.resize(std::max(rows.size(), id + 1));
            rows[id] = row;
        }
    }
    return rows;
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
    const auto number = static_cast<std::size_t>(id);
    if (number < rowById.size() && rowById[number] < runs.size() && runs[rowById[number]].id == id)
        return &runs[rowById[number]];
    return findIn(runs, id, &EvaluatedRun::id);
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

std::vector<EvaluatedItem> Evaluation::items() const
{
    std::vector<EvaluatedItem> all = mapped(runs, itemOf);
    all.insert(all.end(), serving.begin(), serving.end());
    all.insert(all.end(), outputSets.begin(), outputSets.end());
    return all;
}

EvaluatedItem Evaluation::item(RunId id) const
{
    if (const EvaluatedRun* run = find(id))
        return itemOf(*run);
    const EvaluatedItem* result = findIn(serving, id, &EvaluatedItem::id);
    return *(result ? result : findIn(outputSets, id, &EvaluatedItem::id));
}

bool Evaluation::comparesAnything() const
{
    const auto isCandidate = [](const auto& each) { return each.role == Role::Candidate; };
    return outputs || std::ranges::any_of(runs, isCandidate) || std::ranges::any_of(serving, isCandidate);
}

static EvaluationPtr evaluate(const ReviewState& state, const Evaluation* previous, Causes when,
                              const std::stop_token& stop)
{
    auto study = std::make_shared<const Study>(studyOf(state));
    std::vector<Item> items;
    std::vector<RunPtr> runs;
    std::vector<std::optional<std::size_t>> baselines;
    for (const RunEntry& entry : state.runs) {
        baselines.push_back(study->places[items.size()].baseline);
        runs.push_back(items.emplace_back(editedOrReused(entry, items.size(), previous)).as<Run>());
    }
    takeSameFields(runs, baselines);
    takeSameAxis(runs, baselines);
    std::erase(runs, nullptr);
    showSameLoss(runs);
    CompareOptions options = withShownMetric(state.options, runs);
    showSameReward(runs, options.metric);
    showAsSeries(runs, options.metric);
    for (auto run = runs.begin(); Item & item : items) {
        if (item.is<Run>())
            item = *run++;
    }

    auto evaluation = std::make_shared<Evaluation>();
    evaluation->options = std::move(options);
    evaluation->entries = state.runs;
    evaluation->skipped = state.skipped;
    evaluation->outputOptions = state.outputOptions;
    evaluation->notes = state.notes;
    evaluation->summary = state.summary;
    evaluation->metrics = metricsOf(runs);
    evaluation->differingSettings = differingSettingsOf(runs);
    evaluation->memoryKind = tableMemoryKind(runs);

    evaluation->layout = state.layout;
    evaluation->study = std::move(study);
    const std::vector<Study::Place>& places = evaluation->study->places;
    for (const std::size_t i : rowOrder(places)) {
        const RunEntry& entry = state.runs[i];
        const auto baseline = places[i].baseline ? std::optional(state.runs[*places[i].baseline].id) : std::nullopt;
        if (!items[i].is<Run>()) {
            (items[i].is<Serving>() ? evaluation->serving : evaluation->outputSets)
                .push_back({entry.id, items[i], entry.shown, places[i].role, baseline});
            continue;
        }
        evaluation->runs.push_back({.id = entry.id,
                                    .entry = i,
                                    .run = items[i].as<Run>(),
                                    .colourSlot = entry.colourSlot,
                                    .shown = entry.shown,
                                    .shift = entry.shift,
                                    .submission = entry.submission,
                                    .decision = entry.decision,
                                    .comment = entry.comment,
                                    .role = places[i].role,
                                    .baseline = baseline,
                                    .misfit = places[i].misfit,
                                    .isOtherModel = places[i].isOtherModel});
    }
    evaluation->rowById = rowsById(evaluation->runs);
    shortenNames(*evaluation);
    shareColours(*evaluation);
    measureAll(*evaluation, previous, when, stop);
    evaluation->groups = groupsOf(*evaluation, previous, stop);
    compareServing(*evaluation);
    compareOutputs(*evaluation, previous, stop);
    if (stop.stop_requested())
        return {};
    evaluation->submissions = checklistsOf(state.submissions, *evaluation);
    conclude(*evaluation);
    return evaluation;
}

EvaluationPtr evaluate(const ReviewState& state, const Evaluation* previous, std::stop_token stop)
{
    return evaluate(state, previous, Causes::Now, stop);
}

EvaluationPtr evaluateVerdicts(const ReviewState& state, const Evaluation* previous, std::stop_token stop)
{
    std::size_t points = 0;
    for (const RunEntry& entry : state.runs) {
        const RunPtr run = entry.read.as<Run>();
        if (const Series* series = run ? run->series(state.options.metric) : nullptr)
            points += series->size() * (1 + run->metrics.size() / 50); // The diagnosis ranks them all.
    }
    return evaluate(state, previous, points > MostPointsDiagnosedAtOnce ? Causes::Later : Causes::Now, stop);
}

EvaluationPtr withDiagnosis(const EvaluationPtr& evaluation, std::stop_token stop)
{
    if (!evaluation || !evaluation->awaitsDiagnosis)
        return evaluation;
    auto complete = std::make_shared<Evaluation>(*evaluation);
    measureAll(*complete, evaluation.get(), Causes::Now, stop);
    if (stop.stop_requested())
        return {};
    conclude(*complete);
    return complete;
}

} // namespace lockstep
