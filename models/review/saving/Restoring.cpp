#include "models/review/saving/Restoring.h"

#include "models/review/Provenance.h"
#include "models/review/RecipeRuns.h"
#include "models/review/RunEdits.h"
#include "models/review/RunIdentity.h"
#include "models/sources/Files.h"

#include <algorithm>
#include <set>

namespace lockstep {
namespace {

namespace fs = std::filesystem;

/// What tells one opening from another: its paths, dialect, pasted text and catalog.
using OpeningKey = std::tuple<std::vector<fs::path>, std::string, const std::string*, const DialectCatalog*>;

struct Reloaded {
    RunsByFile runs;
    std::vector<Item> items;
    std::vector<Skipped> skipped;
    bool isBundle = false; ///< to which nothing is added later
};

/// The run of a recipe that was read. What was opened is read only once, however many runs it gave.
Item reload(const Recipe& recipe, std::map<OpeningKey, Reloaded>& loads, const std::stop_token& stop)
{
    const Opened& opened = *recipe.opened;
    const auto [place, isNew] = loads.try_emplace({opened.bundle.empty() ? opened.paths : std::vector{opened.bundle},
                                                   opened.dialect, opened.pastedText.get(), opened.catalog.get()});
    Reloaded& load = place->second;
    if (isNew) {
        LoadResult result = loadOpened(opened, {}, stop);
        load = {RunsByFile(result.items), std::move(result.items), std::move(result.skipped), !opened.bundle.empty()};
    }
    return load.runs.find(recipe);
}

/// What lies in the opened folders and has no row. A review of answers leaves the runs beside them alone, and so on.
std::vector<Skipped> newcomersIn(const Reloaded& load, const std::vector<RunEntry>& entries,
                                 const std::set<std::string>& known)
{
    std::vector<Skipped> newcomers;
    for (const Item& item : load.items) {
        if (std::ranges::none_of(item->sources, [&](const Source& file) { return known.contains(placeOf(file)); })
            && std::ranges::any_of(entries, [&](const RunEntry& entry) { return entry.read.isSameKind(item); }))
            newcomers.push_back({item->sources.front(), Message("unreadable/newcomer"), true});
    }
    return newcomers;
}

/// The hashes decide, since a later version may read the same bytes better. Only without them do the values count.
bool matchesRecord(const RunEntry& entry, const std::stop_token& stop)
{
    const bool sameValues = hasFingerprintOf(entry.read, entry.recordedFingerprint);
    if (entry.recordedFiles.empty())
        return sameValues;
    std::map<fs::path, std::string> now;
    std::set<std::string> hashes;
    for (const InputFile& file : inputFilesOf(entry, stop)) {
        now[file.path] = file.sha256;
        hashes.insert(file.sha256);
    }
    std::size_t stillRead = 0;
    const auto isUnchanged = [&](const InputFile& file) {
        // A file that was relinked has another path.
        const auto found = now.find(file.path);
        if (found == now.end() && !file.sha256.empty() && !hashes.contains(file.sha256))
            return sha256Of(file.path, stop) == file.sha256;
        ++stillRead;
        if (file.sha256.empty())
            return sameValues;
        // Two ranks' files that were swapped have the same hashes between them.
        return found != now.end() && !sameValues ? found->second == file.sha256 : hashes.contains(file.sha256);
    };
    return std::ranges::all_of(entry.recordedFiles, isUnchanged)
           && (stillRead >= now.size() || entry.isRecordOfOtherVersion);
}

bool readsUnrecordedFile(const RunEntry& entry, const std::stop_token& stop)
{
    return !entry.recordedFiles.empty() && std::ranges::any_of(inputFilesOf(entry, stop), [&](const InputFile& file) {
        return std::ranges::none_of(entry.recordedFiles, [&](const InputFile& recorded) {
            return recorded.path == file.path || recorded.sha256 == file.sha256;
        });
    });
}

bool hasRecordedFiles(const RunEntry& entry, const std::stop_token& stop)
{
    return !entry.recordedFiles.empty() && std::ranges::all_of(entry.recordedFiles, [&](const InputFile& file) {
        return !file.sha256.empty() && sha256Of(file.path, stop) == file.sha256;
    });
}

void dropIfMatching(RunEntry& entry, const std::stop_token& stop)
{
    if (matchesRecord(entry, stop)) {
        entry.isReadDifferently = entry.isReadDifferently || !hasReading(entry.read, entry.recordedFingerprint)
                                  || (entry.isRecordOfOtherVersion && readsUnrecordedFile(entry, stop));
        entry.isRecordOfOtherVersion = false;
        entry.recordedFiles.clear();
        entry.recordedFingerprint.clear();
    }
}

/// A folder or file that has another path now.
struct Move {
    fs::path from;
    fs::path to;

    Move(fs::path before, fs::path now)
        : from(std::move(before))
        , to(std::move(now))
    {
        while (from.has_filename() && from.filename() == to.filename()) {
            from = from.parent_path();
            to = to.parent_path();
        }
    }

    std::optional<fs::path> appliedTo(const fs::path& path) const
    {
        const fs::path rest = path.lexically_relative(from);
        if (rest.empty() || *rest.begin() == "..")
            return {};
        return rest == "." ? to : to / rest;
    }
};

std::size_t sharedEnding(const fs::path& a, const fs::path& b)
{
    const std::vector<fs::path> first(a.begin(), a.end());
    const std::vector<fs::path> second(b.begin(), b.end());
    return std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend()).first - first.rbegin();
}

/// The file with the recorded bytes; among several, or failing that if `byName`, the one whose path ends most alike.
std::optional<fs::path> findFile(const InputFile& wanted, const std::vector<ListedFile>& files, bool byName,
                                 const std::stop_token& stop)
{
    std::pair<bool, std::size_t> best;
    std::optional<fs::path> found;
    for (const ListedFile& file : files) {
        const fs::path path = absolutePath(file.source.path);
        const bool isSame = !file.problem && !wanted.sha256.empty() && file.source.size == wanted.size
                            && sha256Of(path, stop) == wanted.sha256;
        const std::pair score{isSame, sharedEnding(path, wanted.path)};
        if (score > best)
            found = path;
        else if (score == best && !isSame)
            found.reset();
        best = std::max(best, score);
    }
    return best.first || byName ? found : std::nullopt;
}

class Relinker {
public:
    Relinker(const fs::path& place, std::stop_token stop)
        : m_files(filesAt(place, stop))
        , m_stop(std::move(stop))
    {
    }

    bool relink(Recipe& recipe, const RunEntry& entry)
    {
        bool found = false;
        for (Recipe& part : recipe.parts)
            found = relink(part, entry) || found;
        if (recipe.kind != Recipe::Kind::Read || recipe.opened->pastedText)
            return found;
        const auto file = std::ranges::find_if(
            entry.recordedFiles, [&](const InputFile& recorded) { return liesWithin(recipe.where, recorded.path); });
        const auto now = file == entry.recordedFiles.end()
                             ? std::nullopt
                             : findFile(*file, m_files, entry.read->sources.empty(), m_stop);
        if (!now)
            return false;

        const Move move(file->path, *now);
        std::error_code ignored;
        Opened opened{.dialect = recipe.opened->dialect, .catalog = recipe.opened->catalog};
        for (const fs::path& path : recipe.opened->paths) {
            if (const auto moved = move.appliedTo(path); moved && (fs::exists(*moved, ignored) || *moved == *now))
                opened.paths.push_back(*moved);
        }
        // The file may have left the folder that was opened.
        const auto holdsFile = [&](const fs::path& path) { return liesWithin(toUtf8(*now), path); };
        if (std::ranges::none_of(opened.paths, holdsFile))
            opened.paths = {move.to};
        auto& shared = m_opened[{opened.paths, opened.dialect}];
        if (!shared)
            shared = std::make_shared<const Opened>(std::move(opened));
        recipe.opened = shared;
        recipe.where = toUtf8(*now) + recipe.where.substr(toUtf8(file->path).size());
        return true;
    }

private:
    std::vector<ListedFile> m_files;
    std::stop_token m_stop;
    std::map<std::pair<std::vector<fs::path>, std::string>, std::shared_ptr<const Opened>> m_opened;
};

} // namespace

std::vector<Skipped> restoreRuns(std::vector<RunEntry>& entries, const std::set<std::string>* removed,
                                 const std::stop_token& stop)
{
    std::map<OpeningKey, Reloaded> loads;
    const auto read = [&](const Recipe& part) { return reload(part, loads, stop); };
    for (RunEntry& entry : entries) {
        const Item run = entry.recordedFingerprint.empty() ? Item() : madeByRecipe(entry.recipe, read);
        if (!run && entry.read->sources.empty())
            entry.isReadDifferently = hasRecordedFiles(entry, stop);
        if (!run)
            continue;
        entry.read = renamed(run, entry.read->name);
        entry.identity = entry.recipe.kind == Recipe::Kind::Read ? identityOf(*run) : std::string();
        dropIfMatching(entry, stop);
    }
    std::set<std::string> known = removed ? *removed : std::set<std::string>();
    for (const RunEntry& entry : entries) {
        for (const Recipe* leaf : leavesOf(entry.recipe))
            known.insert(leaf->where);
    }
    std::vector<Skipped> skipped;
    for (const auto& [key, load] : loads) {
        std::ranges::copy(load.skipped, std::back_inserter(skipped));
        if (removed && !load.isBundle)
            std::ranges::move(newcomersIn(load, entries, known), std::back_inserter(skipped));
    }
    return skipped;
}

void dropMatchingRecords(std::vector<RunEntry>& entries, const std::stop_token& stop)
{
    for (RunEntry& entry : entries) {
        if (!entry.read->sources.empty())
            dropIfMatching(entry, stop);
    }
}

bool relinkRuns(std::vector<RunEntry>& entries, const std::filesystem::path& fileOrFolder, const std::stop_token& stop)
{
    Relinker relinker(fileOrFolder, stop);
    bool found = false;
    for (RunEntry& entry : entries) {
        if (!entry.recordedFingerprint.empty())
            found = relinker.relink(entry.recipe, entry) || found;
    }
    if (found)
        restoreRuns(entries, nullptr, stop);
    return found;
}

} // namespace lockstep
