#include "models/review/Rereading.h"

#include "models/readers/formats/text/DialectCatalog.h"
#include "models/review/RecipeRuns.h"
#include "models/review/RunEdits.h"
#include "models/review/RunIdentity.h"
#include "models/review/saving/SavedPairs.h"
#include "models/run/Ranges.h"
#include "models/sources/Files.h"

#include <algorithm>

namespace lockstep {
namespace {

Growth readNow(Opened opened, const std::stop_token& stop)
{
    LoadResult result = loadOpened(opened, {}, stop);
    return {std::make_shared<const Opened>(std::move(opened)), std::move(result.items), std::move(result.skipped)};
}

bool drawsOn(const Item& run, const std::string& place)
{
    return std::ranges::count(run->sources, place, placeOf) > 0;
}

/// Points the recipe's parts at what was read anew.
void repoint(Recipe& recipe, const Rereading& rereading)
{
    for (Recipe& part : recipe.parts)
        repoint(part, rereading);
    const auto isItsRun = [&](const Item& run) { return drawsOn(run, recipe.where); };
    if (rereading.forced && std::ranges::any_of(rereading.forced->runs, isItsRun))
        recipe.opened = rereading.forced->opened;
    else if (recipe.opened && rereading.growths.contains(recipe.opened))
        recipe.opened = rereading.growths.at(recipe.opened).opened;
}

void rereadEntry(RunEntry& entry, const Rereading& rereading, std::map<const Opened*, RunsByFile>& runs)
{
    Recipe recipe = entry.recipe;
    repoint(recipe, rereading);
    bool fits = entry.read->format == rereading.dialect;
    const Item run = madeByRecipe(recipe, [&](const Recipe& leaf) {
        Item part = runs[leaf.opened.get()].find(leaf);
        fits = fits || (part && part->format == rereading.dialect);
        return part;
    });
    const auto isForced = [](const Recipe* leaf) { return leaf->opened && !leaf->opened->dialect.empty(); };
    if (!run || (!fits && std::ranges::any_of(leavesOf(entry.recipe), isForced)))
        return;
    entry.recipe = std::move(recipe);
    // A log that has changed meanwhile is told of as such, when the growth is applied.
    if (!fits || !std::ranges::equal(run->sources, entry.read->sources, {}, stampOf, stampOf))
        return;
    if (entry.decision != Decision::None && readingOf(run) != readingOf(entry.read))
        entry.isReadDifferently = true;
    entry.read = renamed(run, entry.read->name);
}

} // namespace

Rereading rereadWith(const ReviewState& state, const std::string& dialect, const Source& madeFor,
                     const std::stop_token& stop)
{
    Rereading rereading{dialect};
    const auto own = allDialects();
    std::vector<std::filesystem::path> covered;
    for (const auto& before : openedFor(state.runs)) {
        Opened opened = *before;
        opened.dialect.clear();
        if (opened.catalog && own->find(dialect))
            opened.catalog = std::make_shared<const DialectCatalog>(opened.catalog->with(*own->find(dialect)));
        covered.insert(covered.end(), opened.paths.begin(), opened.paths.end());
        rereading.growths[before] = readNow(std::move(opened), stop);
    }

    Opened strays;
    for (const Skipped& file : state.skipped) {
        const auto holdsIt = [&](const std::filesystem::path& path) { return liesWithin(placeOf(file.source), path); };
        if (!file.source.pastedText && std::ranges::none_of(covered, holdsIt))
            strays.paths.push_back(covered.emplace_back(absolutePath(file.source.path)));
    }
    if (!strays.paths.empty())
        rereading.growths[nullptr] = readNow(std::move(strays), stop);

    const bool isDetected = std::ranges::any_of(rereading.growths, [&](const auto& entry) {
        return std::ranges::any_of(entry.second.runs, [&](const Item& run) {
            return run->format == dialect && drawsOn(run, placeOf(madeFor));
        });
    });
    // An archive's other members may be of other kinds, so nothing is forced there.
    if (!isDetected && madeFor.members.empty()) {
        rereading.forced = readNow({.paths = {madeFor.pastedText ? madeFor.path : absolutePath(madeFor.path)},
                                    .dialect = dialect,
                                    .pastedText = madeFor.pastedText},
                                   stop);
    }
    return rereading;
}

void applyRereading(ReviewState& state, const Rereading& rereading)
{
    const SavedPairs pairs = pairsOf(state);
    auto growths = mapped(rereading.growths, [](const auto& entry) { return entry.second; });
    if (rereading.forced)
        growths.push_back(*rereading.forced);
    std::map<const Opened*, RunsByFile> runs;
    for (const Growth& growth : growths)
        runs[growth.opened.get()] = RunsByFile(growth.runs);
    for (RunEntry& entry : state.runs)
        rereadEntry(entry, rereading, runs);

    // Only files that were skipped give new runs. Any other run that has no row was removed by the user.
    std::set<std::string> met;
    for (const Growth& growth : growths) {
        for (const Item& run : growth.runs)
            met.insert(absolutePlace(*run));
    }
    for (const Skipped& file : state.skipped)
        met.erase(placeOf(file.source));
    applyGrowth(state, growths, met);
    keepPairs(state, pairs);
}

} // namespace lockstep
