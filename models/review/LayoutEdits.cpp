#include "models/review/LayoutEdits.h"

#include "models/analysis/Matrix.h"
#include "models/review/RunEdits.h"
#include "models/review/study/Study.h"

#include <algorithm>
#include <set>

namespace lockstep {
namespace {

bool isPairedByHand(const RunEntry& entry)
{
    return entry.read.is<Run>() && !entry.submission && entry.role != Role::Repeat
           && (entry.role != Role::Automatic || entry.baseline);
}

std::set<RunId> currentBaselines(const ReviewState& state)
{
    const Study study = studyOf(state);
    std::set<RunId> ids;
    for (std::size_t i = 0; i < state.runs.size(); ++i) {
        if (study.places[i].role == Role::Baseline && state.runs[i].read.is<Run>())
            ids.insert(state.runs[i].id);
    }
    return ids;
}

} // namespace

void setRole(ReviewState& state, const std::vector<RunId>& ids, Role role)
{
    const std::set<RunId> chosen(ids.begin(), ids.end());
    const std::set<RunId> baselines = role == Role::Automatic ? std::set<RunId>() : currentBaselines(state);
    for (RunEntry& entry : state.runs) {
        if (chosen.contains(entry.id)) {
            entry.role = role;
            if (role == Role::Baseline || role == Role::Automatic)
                entry.baseline.reset();
        } else if (baselines.contains(entry.id)) {
            entry.role = Role::Baseline;
        }
    }
}

std::size_t countHandPairs(const ReviewState& state)
{
    return static_cast<std::size_t>(std::ranges::count_if(state.runs, isPairedByHand));
}

void forgetHandPairs(ReviewState& state)
{
    for (RunEntry& entry : state.runs) {
        if (isPairedByHand(entry)) {
            entry.role = Role::Automatic;
            entry.baseline.reset();
        }
    }
}

void changeRuns(ReviewState& state, const std::vector<RunId>& ids, const RunChanges& changes)
{
    for (const RunId id : ids) {
        RunEntry& entry = *state.find(id);
        for (const auto& [key, text] : changes.settings) {
            if (text.empty())
                entry.overrides.erase(key);
            else
                stateSetting(entry, key, text);
        }
    }
    if (changes.role)
        setRole(state, ids, *changes.role);
}

void makeGroupBaselines(ReviewState& state, const Matrix& matrix, const std::vector<RunId>& ids)
{
    const std::set<RunId> before = currentBaselines(state);
    for (const Matrix::Group& block : matrix.groups) {
        std::vector<RunId> group;
        for (std::size_t row = block.rows.begin; row < block.rows.end; ++row) {
            if (const RunId id = ids[matrix.order[row]]; state.find(id))
                group.push_back(id);
        }
        const auto own = std::ranges::find_if(group, [&](RunId id) { return before.contains(id); });

        // A lone baseline stays one. Else the runs that differ from it would pass among themselves.
        if (group.size() < 2 && own == group.end())
            continue;
        const RunId baseline = own == group.end() ? group.front() : *own;
        for (const RunId id : group) {
            RunEntry& entry = *state.find(id);
            entry.role = id == baseline ? Role::Baseline : entry.role == Role::Repeat ? Role::Repeat : Role::Candidate;
            entry.baseline = id == baseline ? std::nullopt : std::optional(baseline);
        }
    }
}

} // namespace lockstep
