#include "models/review/SpareRepeats.h"

#include "models/analysis/LastingGap.h"
#include "models/analysis/NonFinite.h"
#include "models/analysis/RunHealth.h"
#include "models/review/study/Study.h"

#include <algorithm>

namespace lockstep {
namespace {

/// `judged` is a candidate's comparison with the same baseline.
std::optional<Message> doubtOfRepeat(const Run& baseline, const EvaluatedRun& repeat, const Comparison& judged,
                                     const Window& window)
{
    if (healthOf(*repeat.run).hasFailed())
        return Message("doubtful-repeat/failed");
    for (const Finding& finding : oneSidedNonFinite(baseline, *repeat.run, window, {})) {
        if (finding.severity != Severity::Info && finding.message.id() != "non-finite/baseline")
            return Message("non-finite/baseline-repeat");
    }
    // The pair has told of a repeat that is part of its noise floor.
    const auto usesNoise = [](const CheckResult& result) { return result.check.noiseFactor > 0; };
    if (!judged.band || (repeat.role == Role::Repeat && std::ranges::any_of(judged.checks, usesNoise)))
        return {};
    const auto gap = gapBeyondSeeds(MetricPair::of(baseline, *repeat.run, judged.metric, window), *judged.band);
    if (!gap)
        return {};
    return Message("doubtful-repeat/strays")
        .with("metric", judged.metric)
        .with("baseline", baseline.name)
        .with("relative", gap->relative)
        .with("step", gap->step);
}

} // namespace

std::vector<std::pair<RunId, Message>> doubtfulSpareRepeats(const Evaluation& evaluation)
{
    const auto cellOf = [&](const EvaluatedRun& run) {
        const Study::Place& place = evaluation.study->places[run.entry];
        return std::pair(place.caseIndex, place.sideIndex);
    };
    std::set<RunId> paired;
    std::map<decltype(cellOf(evaluation.runs.front())), const EvaluatedRun*> candidateAgainst;
    for (const EvaluatedRun* candidate : evaluation.withRole(Role::Candidate)) {
        paired.insert(*candidate->baseline);
        candidateAgainst.try_emplace(cellOf(*evaluation.find(*candidate->baseline)), candidate);
    }
    std::vector<std::pair<RunId, Message>> doubts;
    for (const EvaluatedRun& run : evaluation.runs) {
        const auto found = candidateAgainst.find(cellOf(run));
        if (found == candidateAgainst.end() || paired.contains(run.id)
            || (run.role != Role::Baseline && run.role != Role::Repeat))
            continue;
        const EvaluatedRun& candidate = *found->second;
        const Run& baseline = *evaluation.find(run.baseline.value_or(*candidate.baseline))->run;
        if (auto doubt = doubtOfRepeat(baseline, run, *candidate.comparison, evaluation.options.window))
            doubts.emplace_back(run.id, std::move(*doubt));
    }
    return doubts;
}

} // namespace lockstep
