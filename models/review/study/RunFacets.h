#pragma once

#include "models/review/study/Study.h"
#include "models/review/study/Vocabulary.h"

#include <algorithm>

namespace lockstep::study {

/// Facets that serve the inference only.
inline constexpr auto SizeFacet = "size"; ///< of the model: base, 7b
inline constexpr auto LoggedDeviceFacet = "logged_device";

/// A word that says that a run is a baseline, from weak to strong.
enum class Mark { None, Base, Named };

/// What an item's path, name and config say of it.
struct RunFacets {
    std::size_t index = 0; ///< among the state's entries
    const RunEntry* entry = nullptr;
    RunPtr run; ///< with the user's config; null for other kinds
    std::string path;

    Facets named; ///< by its name and folders
    Facets values; ///< by those, or else by its config
    Words words; ///< that say nothing else, each once
    Words folders; ///< the facets of its folder levels, outermost first
    std::map<std::string, Words> folderWords; ///< by those facets
    /// How a folder's or a file's name writes the words that are all it says, such as `WRN-40-2`.
    std::map<Words, std::string> spellings;
    /// Words and folders from above what was opened. They tell runs apart, but no name shows them.
    std::set<std::string> hidden;

    /// Facets that only repeat another, with that one: a folder named after the framework, or DP over all devices.
    std::map<std::string, std::string> echoes;
    Mark mark = Mark::None;
    bool isInBaselineFolder = false; ///< one that is named just `baseline` or the like
    bool isNamedFile = false; ///< it was opened by its own path, and not found in a folder
    int illness = 0; ///< 0 if it ended well, 2 if it failed

    /// Empty when unknown.
    const std::string& value(const std::string& facet) const { return valueIn(values, facet); }
    bool has(const std::string& word) const { return std::ranges::find(words, word) != words.end(); }
};

using Runs = std::vector<const RunFacets*>;
using RunSet = std::set<const RunFacets*>;

/// Of these entries, among which the folders that all share say nothing.
std::vector<RunFacets> facetsOf(const ReviewState& state, const std::vector<std::size_t>& entries);

bool isFolderFacet(const std::string& facet);
/// The facets of all folder levels that any has, outermost first.
const Words& folderLevelsOf(const Runs& runs);

/// The words that all have, in the first one's order.
Words sharedWords(const Runs& runs);
std::vector<Study::Part> valuesOf(const RunFacets& run, const Words& facets);
std::size_t knownValueCount(const Runs& runs, const std::string& facet);
Words facetsWithRole(const StudyLayout& layout, FacetRole role);

/// In the order in which each key first appears.
template <typename Key>
std::vector<Runs> groupedBy(const Runs& runs, Key keyOf)
{
    std::map<std::decay_t<decltype(keyOf(*runs.front()))>, std::size_t> places;
    std::vector<Runs> groups;
    for (const RunFacets* run : runs) {
        const auto [place, isNew] = places.try_emplace(keyOf(*run), groups.size());
        (isNew ? groups.emplace_back() : groups[place->second]).push_back(run);
    }
    return groups;
}

template <typename Test>
Runs those(Runs runs, Test test)
{
    std::erase_if(runs, [&](const RunFacets* run) { return !test(*run); });
    return runs;
}

} // namespace lockstep::study
