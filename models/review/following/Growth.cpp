#include "models/review/following/Growth.h"

#include "models/review/RecipeRuns.h"
#include "models/review/RunEdits.h"
#include "models/review/RunIdentity.h"
#include "models/run/Ranges.h"
#include "models/sources/Files.h"

namespace lockstep {
namespace {

bool isMarkedGone(const ItemInfo& run)
{
    return !run.findings.empty() && run.findings.front().code() == "log-gone";
}

Item markedGone(const Item& run)
{
    if (isMarkedGone(*run) || run->sources.empty())
        return run;
    return withWarning(run, Message("log-gone").with("file", run->sources.front().displayPath()));
}

void replaceSkipped(ReviewState& state, const Growth& growth)
{
    std::erase_if(state.skipped, [&](const Skipped& file) {
        const std::filesystem::path own = absolutePath(file.source.path);
        return std::ranges::any_of(growth.opened->paths, [&](const std::filesystem::path& path) {
            return std::ranges::mismatch(path, own).in1 == path.end();
        });
    });
    state.skipped.insert(state.skipped.end(), growth.skipped.begin(), growth.skipped.end());
}

/// Where the other runs of the same opening went, if they all went to one place.
void placeAsSiblings(RunEntry& entry, const std::vector<RunEntry>& siblings, const ReviewState& state)
{
    const auto allShare = [&](auto member) {
        return std::ranges::all_of(siblings, [&](const RunEntry& one) { return one.*member == siblings[0].*member; });
    };
    const Submission* submission = findIn(state.submissions, siblings[0].submission, &Submission::id);
    if (submission && allShare(&RunEntry::submission)) {
        entry.submission = submission->id;
        entry.role = Role::Candidate;
        entry.read = renamed(entry.read, submission->name + '/' + entry.read->name);
    } else if (siblings.size() > 1 && allShare(&RunEntry::role)) {
        entry.role = siblings[0].role;
    }
}

} // namespace

void applyGrowth(ReviewState& state, const std::vector<Growth>& growths, const std::set<std::string>& met)
{
    std::map<const Opened*, RunsByFile> places;
    for (const Growth& growth : growths)
        places.try_emplace(growth.opened.get(), growth.runs);
    const auto isFollowed = [&](const Recipe* leaf) { return places.contains(leaf->opened.get()); };
    std::set<const ItemInfo*> claimed;
    const auto claim = [&](const Recipe& leaf) {
        const Item run = places.at(leaf.opened.get()).find(leaf);
        if (run)
            claimed.insert(&*run);
        return run;
    };

    std::map<const Opened*, std::vector<RunEntry>> siblings;
    for (RunEntry& entry : state.runs) {
        if (!std::ranges::all_of(leavesOf(entry.recipe), isFollowed))
            continue;
        siblings[entry.recipe.opened.get()].push_back({.role = entry.role, .submission = entry.submission});
        const Item run = madeByRecipe(entry.recipe, claim);
        if (!run)
            entry.read = markedGone(entry.read);
        else if (!std::ranges::equal(run->sources, entry.read->sources, {}, stampOf, stampOf)
                 || isMarkedGone(*entry.read))
            readAgain(entry, run);
    }

    for (const Growth& growth : growths) {
        replaceSkipped(state, growth);
        std::vector<Item> fresh = growth.runs;
        std::erase_if(fresh,
                      [&](const Item& run) { return claimed.contains(&*run) || met.contains(absolutePlace(*run)); });
        const std::size_t known = state.runs.size();
        if (!fresh.empty())
            state.addOrReload(fresh, {}, growth.opened);
        if (const auto* others = lookUp(siblings, growth.opened.get())) {
            for (RunEntry& entry : std::span(state.runs).subspan(known))
                placeAsSiblings(entry, *others, state);
        }
    }
}

void carryGrowth(ReviewState& state, const ReviewState& before, const ReviewState& after)
{
    if (state.skipped == before.skipped)
        state.skipped = after.skipped;
    // Growth removes no run, so the same rows hold the same runs.
    for (std::size_t row = 0; row < before.runs.size(); ++row) {
        const RunEntry& was = before.runs[row];
        RunEntry* entry = was.read == after.runs[row].read ? nullptr : state.find(was.id);
        if (entry && entry->recipe == was.recipe)
            readAgain(*entry, after.runs[row].read);
    }
    for (const RunEntry& added : std::span(after.runs).subspan(before.runs.size())) {
        const auto isSibling = [&](const RunEntry& entry) { return entry.recipe.opened == added.recipe.opened; };
        if (std::ranges::any_of(state.runs, isSibling))
            state.runs.push_back(added);
    }
}

} // namespace lockstep
