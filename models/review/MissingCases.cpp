#include "models/review/MissingCases.h"

#include "models/analysis/Comparability.h"
#include "models/review/NameWords.h"

namespace lockstep {

namespace {

/// `gpt_run2` is the case `gpt_run1` again, unless the candidates are numbered too: then the second is owed.
bool isCoveredByTwin(const ItemInfo& baseline, const ItemInfo& twin, const ItemInfo& twinsCandidate)
{
    return withoutRepeatNumber(baseline.name) == withoutRepeatNumber(twin.name)
           && withoutRepeatNumber(twinsCandidate.name) == twinsCandidate.name
           && std::ranges::none_of(configDifferences(baseline.config, twin.config),
                                   [](const SettingDifference& each) { return setting::isCommon(each.key); });
}

} // namespace

std::vector<Message> missingCases(const Evaluation& evaluation)
{
    const std::vector<EvaluatedItem> items = evaluation.items();
    const EvaluatedSubmission* last = evaluation.submissions.empty() ? nullptr : &evaluation.submissions.back();
    std::map<RunId, const RunEntry*> entries;
    for (const RunEntry& entry : evaluation.entries)
        entries[entry.id] = &entry;

    std::map<RunId, RunId> candidateOf;
    for (const EvaluatedItem& each : items) {
        const EvaluatedRun* run = evaluation.find(each.id);
        const bool counts = !last || entries[each.id]->submission == last->submission.id;
        if (each.role == Role::Candidate && each.baseline && counts && !(run && run->isUnmatched))
            candidateOf.try_emplace(*each.baseline, each.id);
    }

    std::vector<Message> missing;
    const bool hasChosenBaseline = std::ranges::count(evaluation.entries, Role::Baseline, &RunEntry::role) > 0;
    for (const EvaluatedItem& each : items) {
        if (each.role != Role::Baseline)
            continue;
        const RunEntry& entry = *entries[each.id];
        const auto covers = [&](const std::pair<const RunId, RunId>& pair) {
            const Item& twin = entries[pair.first]->read;
            return twin.is<Run>() && entry.read.is<Run>()
                   && isCoveredByTwin(*entry.read, *twin, *entries[pair.second]->read);
        };
        // With no baseline of their kind, candidates are held against the first of themselves.
        if (entry.role == Role::Candidate && hasChosenBaseline)
            missing.push_back(Message("missing-case/baseline").with("candidate", each.item->name));
        else if (candidateOf.contains(each.id) || (last && entry.submission == last->submission.id))
            continue;
        else if (last)
            missing.push_back(Message("missing-case/submission")
                                  .with("baseline", each.item->name)
                                  .with("submission", last->submission.name));
        else if (std::ranges::none_of(candidateOf, covers))
            missing.push_back(Message("missing-case/candidate").with("baseline", each.item->name));
    }
    return missing;
}

} // namespace lockstep
