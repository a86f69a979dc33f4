#pragma once

#include "models/readers/Loader.h"
#include "models/review/Recipe.h"
#include "models/review/ReviewState.h"

#include <functional>

namespace lockstep {

/// The parts that were read, in order.
std::vector<const Recipe*> leavesOf(const Recipe& recipe);
/// What was opened for the part that lies nearest to `path`.
const Opened& openedNearest(const Recipe& recipe, const std::filesystem::path& path);
/// All that was opened for these runs, each once and in their order.
std::vector<std::shared_ptr<const Opened>> openedFor(const std::vector<RunEntry>& entries);

/// Follows a recipe, given the runs of its parts that were read. Null if any of them is.
Item madeByRecipe(const Recipe& recipe, const std::function<Item(const Recipe&)>& read);

/// The runs of one opening, by the files that they were read from.
class RunsByFile {
public:
    explicit RunsByFile(std::span<const Item> runs = {});
    /// The run of a recipe that was read. Null if that can't be told.
    Item find(const Recipe& recipe) const;

private:
    std::map<std::string, std::vector<Item>> m_byFirstFile;
    std::map<std::string, std::vector<Item>> m_byLaterFile;
};

/// Puts a newer reading in the entry. A decision stays, but changeNotice() tells if it was made on other values.
void readAgain(RunEntry& entry, const Item& run);

/// Reads what was opened, for the first time or again. The dialect and catalog in `options` are ignored.
LoadResult loadOpened(const Opened& opened, LoadOptions options = {}, std::stop_token stop = {});

/// The folder's or archive's name, without suffixes such as .tar.gz.
std::string submissionNameFor(const std::filesystem::path& path);

} // namespace lockstep
