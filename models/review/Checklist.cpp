#include "models/review/Checklist.h"

#include "models/review/RunIdentity.h"

#include <algorithm>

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

/// The runs of submissions as they were read, before any edit.
class Contents {
public:
    explicit Contents(const Evaluation& evaluation)
    {
        for (const RunEntry& entry : evaluation.entries) {
            if (entry.submission)
                m_runs[entry.id] = {entry.recipe.name, fingerprintOf(entry.read)};
        }
    }

    const std::string& name(RunId id) const { return m_runs.at(id).first; }
    const std::string& fingerprint(RunId id) const { return m_runs.at(id).second; }

    std::multiset<std::string> fingerprints(const EvaluatedSubmission& submission) const
    {
        std::multiset<std::string> all;
        for (const ChecklistItem& item : submission.checklist) {
            if (item.run)
                all.insert(fingerprint(*item.run));
        }
        return all;
    }

private:
    std::map<RunId, std::pair<std::string, std::string>> m_runs;
};

/// Of the earlier runs for the same baseline, the one with the same name, or else the first.
std::optional<RunId> earlierRunOf(const ChecklistItem& item, const EvaluatedSubmission& earlier,
                                  const Contents& contents)
{
    std::optional<RunId> found;
    for (const ChecklistItem& other : earlier.checklist) {
        if (!other.run || other.baseline != item.baseline)
            continue;
        if (item.run && contents.name(*item.run) == contents.name(*other.run))
            return other.run;
        if (item.baseline && !found)
            found = other.run;
    }
    return found;
}

Change changeOf(const ChecklistItem& item, const Contents& contents)
{
    if (!item.run)
        return item.earlierRun ? Change::Removed : Change::StillMissing;
    if (!item.earlierRun)
        return Change::Added;
    return contents.fingerprint(*item.run) == contents.fingerprint(*item.earlierRun) ? Change::SameContent
                                                                                     : Change::NewContent;
}

} // namespace

std::vector<EvaluatedSubmission> checklistsOf(const std::vector<Submission>& submissions, const Evaluation& evaluation)
{
    const Contents contents(evaluation);
    std::vector<EvaluatedSubmission> results;
    for (const Submission& submission : submissions) {
        EvaluatedSubmission result{submission, itemsOf(submission, evaluation)};
        for (const EvaluatedSubmission& earlier : results) {
            if (!result.sameAs && contents.fingerprints(earlier) == contents.fingerprints(result))
                result.sameAs = earlier.submission.name;
        }
        for (ChecklistItem& item : result.checklist) {
            if (results.empty())
                break;
            item.earlierRun = earlierRunOf(item, results.back(), contents);
            item.change = changeOf(item, contents);
        }
        results.push_back(std::move(result));
    }
    return results;
}

} // namespace lockstep
