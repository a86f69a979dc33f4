#include "models/review/LogSections.h"

#include "models/readers/formats/text/SectionNames.h"
#include "models/review/RecipeRuns.h"
#include "models/review/RunEdits.h"
#include "models/run/Ranges.h"

#include <algorithm>
#include <set>

namespace lockstep {

namespace {

/// The entry that an earlier opening of the same log made of that attempt; null if there is none.
RunEntry* openedBefore(ReviewState& state, const RunEntry& whole, std::size_t attempt)
{
    const auto found = std::ranges::find_if(state.runs, [&](const RunEntry& entry) {
        return entry.recipe.kind == Recipe::Kind::Attempt && entry.recipe.attempt == attempt
               && entry.recipe.parts.front().where == whole.recipe.where && entry.submission == whole.submission;
    });
    return found == state.runs.end() || whole.identity.empty() ? nullptr : &*found;
}

void splitLog(ReviewState& state, const RunEntry& whole, std::vector<RunId>& ids)
{
    const Run& run = *whole.read.as<Run>();
    // When the log is opened again, its entry is named after its last section already.
    const std::string ending = '/' + run.config.find(SectionKey)->text;
    const std::string stem =
        run.name.ends_with(ending) ? run.name.substr(0, run.name.size() - ending.size()) : run.name;
    for (std::size_t i = 0; i < run.replaced.size(); ++i) {
        const Item part = renamed(std::make_shared<const Run>(attemptAsRun(run, i)),
                                  stem + '/' + run.replaced[i].config.find(SectionKey)->text);
        RunEntry* entry = openedBefore(state, whole, i);
        if (entry) {
            readAgain(*entry, part);
        } else {
            state.add(part, whole.role);
            // The sections keep the order of the log.
            entry = &*std::rotate(std::ranges::find(state.runs, whole.id, &RunEntry::id), state.runs.end() - 1,
                                  state.runs.end())
                    - 1;
            entry->identity.clear();
            entry->submission = whole.submission;
        }
        entry->recipe = {.kind = Recipe::Kind::Attempt, .parts = {whole.recipe}, .attempt = i};
        ids.push_back(entry->id);
    }
    Run last = withoutReplacedAttempts(run);
    last.name = stem + ending;
    RunEntry& entry = *state.find(whole.id);
    entry.read = std::make_shared<const Run>(std::move(last));
    entry.recipe = {.kind = Recipe::Kind::LastAttempt, .parts = {whole.recipe}};
}

} // namespace

std::vector<RunId> splitSections(ReviewState& state, const std::vector<RunId>& opened)
{
    const auto hasName = [](const Attempt& attempt) { return attempt.config.find(SectionKey) != nullptr; };
    const std::set<RunId> isOpened(opened.begin(), opened.end());
    const auto wholes = filtered(state.runs, [&](const RunEntry& entry) {
        const RunPtr run = entry.read.as<Run>();
        return run && isOpened.contains(entry.id) && run->config.find(SectionKey) && !run->replaced.empty()
               && std::ranges::all_of(run->replaced, hasName);
    });
    std::vector<RunId> ids = opened;
    for (const RunEntry& whole : wholes)
        splitLog(state, whole, ids);
    return ids;
}

} // namespace lockstep
