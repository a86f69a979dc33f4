#include "models/review/Checklist.h"

#include "models/review/RunIdentity.h"

namespace lockstep {
namespace {

using Status = ChecklistItem::Status;
using Change = ChecklistItem::Change;

std::vector<ChecklistItem> itemsOf(const Submission& submission, const Evaluation& evaluation)
{
    std::multimap<RunId, const EvaluatedRun*> byBaseline;
    std::vector<ChecklistItem> others;
    for (const EvaluatedRun& run : evaluation.runs) {
        if (run.submission != submission.id || run.role == Role::Baseline)
            continue;
        if (run.baseline && evaluation.find(*run.baseline)->role == Role::Baseline)
            byBaseline.emplace(*run.baseline, &run);
        else
            others.push_back({run.baseline ? Status::Matched : Status::Unmatched, run.baseline, run.id});
    }
    std::vector<ChecklistItem> items;
    for (const EvaluatedRun* baseline : evaluation.withRole(Role::Baseline)) {
        const auto [first, last] = byBaseline.equal_range(baseline->id);
        for (auto each = first; each != last; ++each)
            items.push_back({Status::Matched, baseline->id, each->second->id});
        if (first == last && baseline->submission != submission.id)
            items.push_back({Status::Missing, baseline->id});
    }
    items.insert(items.end(), others.begin(), others.end());
    return items;
}

/// A submission's run as it was read, before any edit.
struct Submitted {
    std::string name;
    std::string fingerprint;
};
using SubmittedRuns = std::map<RunId, Submitted>;

std::multiset<std::string> fingerprintsOf(const EvaluatedSubmission& submission, const SubmittedRuns& runs)
{
    std::multiset<std::string> all;
    for (const ChecklistItem& item : submission.checklist) {
        if (item.run)
            all.insert(runs.at(*item.run).fingerprint);
    }
    return all;
}

/// Of the earlier runs for the same baseline, the one with the same name, or else the first.
std::optional<RunId> earlierRunOf(const ChecklistItem& item, const EvaluatedSubmission& earlier,
                                  const SubmittedRuns& runs)
{
    std::optional<RunId> found;
    for (const ChecklistItem& other : earlier.checklist) {
        if (!other.run || other.baseline != item.baseline)
            continue;
        if (item.run && runs.at(*item.run).name == runs.at(*other.run).name)
            return other.run;
        if (item.baseline && !found)
            found = other.run;
    }
    return found;
}

Change changeOf(const ChecklistItem& item, const SubmittedRuns& runs)
{
    if (!item.run)
        return item.earlierRun ? Change::Removed : Change::StillMissing;
    if (!item.earlierRun)
        return Change::Added;
    return runs.at(*item.run).fingerprint == runs.at(*item.earlierRun).fingerprint ? Change::SameContent
                                                                                   : Change::NewContent;
}

} // namespace

std::vector<EvaluatedSubmission> checklistsOf(const std::vector<Submission>& submissions, const Evaluation& evaluation)
{
    SubmittedRuns runs;
    for (const RunEntry& entry : evaluation.entries) {
        if (entry.submission)
            runs[entry.id] = {entry.recipe.name, fingerprintOf(entry.read)};
    }
    std::vector<EvaluatedSubmission> results;
    for (const Submission& submission : submissions) {
        EvaluatedSubmission result{submission, itemsOf(submission, evaluation)};
        for (const EvaluatedSubmission& earlier : results) {
            if (!result.sameAs && fingerprintsOf(earlier, runs) == fingerprintsOf(result, runs))
                result.sameAs = earlier.submission.name;
        }
        for (ChecklistItem& item : result.checklist) {
            if (results.empty())
                break;
            item.earlierRun = earlierRunOf(item, results.back(), runs);
            item.change = changeOf(item, runs);
        }
        results.push_back(std::move(result));
    }
    return results;
}

} // namespace lockstep
