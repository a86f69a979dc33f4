#include "models/review/RecipeRuns.h"

#include "models/review/RunEdits.h"
#include "models/review/RunIdentity.h"
#include "models/run/Ranges.h"
#include "models/sources/Files.h"

#include <QRegularExpression>

#include <ranges>

namespace lockstep {

std::vector<const Recipe*> leavesOf(const Recipe& recipe)
{
    if (recipe.parts.empty())
        return {&recipe};
    std::vector<const Recipe*> leaves;
    for (const Recipe& part : recipe.parts)
        std::ranges::copy(leavesOf(part), std::back_inserter(leaves));
    return leaves;
}

const Opened& openedNearest(const Recipe& recipe, const std::filesystem::path& path)
{
    const std::string text = toUtf8(path);
    const auto shared = [&](const Recipe* leaf) { return std::ranges::mismatch(text, leaf->where).in1 - text.begin(); };
    return *std::ranges::max(leavesOf(recipe), {}, shared)->opened;
}

std::vector<std::shared_ptr<const Opened>> openedFor(const std::vector<RunEntry>& entries)
{
    std::vector<std::shared_ptr<const Opened>> all;
    for (const RunEntry& entry : entries) {
        for (const Recipe* leaf : leavesOf(entry.recipe)) {
            if (leaf->opened && !findIn(all, leaf->opened))
                all.push_back(leaf->opened);
        }
    }
    return all;
}

Item madeByRecipe(const Recipe& recipe, const std::function<Item(const Recipe&)>& read)
{
    if (recipe.kind == Recipe::Kind::Read)
        return read(recipe);
    std::vector<RunPtr> parts;
    for (const Recipe& part : recipe.parts) {
        const Item run = madeByRecipe(part, read);
        if (!run.is<Run>())
            return {};
        parts.push_back(edited(run, part.shift, {}).as<Run>());
    }
    if (recipe.kind == Recipe::Kind::Joined)
        return std::make_shared<const Run>(joinedRun(parts));
    if (recipe.kind == Recipe::Kind::LastAttempt)
        return std::make_shared<const Run>(withoutReplacedAttempts(*parts.front()));
    if (recipe.attempt >= parts.front()->replaced.size())
        return {};
    return std::make_shared<const Run>(attemptAsRun(*parts.front(), recipe.attempt));
}

RunsByFile::RunsByFile(std::span<const Item> runs)
{
    for (const Item& run : runs) {
        m_byFirstFile[absolutePlace(*run)].push_back(run);
        for (const Source& source : run->sources | std::views::drop(1))
            m_byLaterFile[placeOf(source)].push_back(run);
    }
}

Item RunsByFile::find(const Recipe& recipe) const
{
    // The file may no longer lead its run: another rank's has come, or another version puts files together otherwise.
    const auto* found = lookUp(m_byFirstFile.contains(recipe.where) ? m_byFirstFile : m_byLaterFile, recipe.where);
    std::vector<Item> runs = found ? *found : std::vector<Item>();

    // Where names collide they get a folder in front, so a file's runs are told apart by how their names end.
    const auto lastPart = [](const std::string& name) { return name.substr(name.rfind('/') + 1); };
    if (runs.size() > 1)
        std::erase_if(runs, [&](const Item& run) { return lastPart(run->name) != lastPart(recipe.name); });
    if (runs.size() > 1)
        std::erase_if(runs, [&](const Item& run) { return !run->name.ends_with(recipe.name); });
    return runs.size() == 1 ? runs.front() : Item();
}

void readAgain(RunEntry& entry, const Item& run)
{
    if (entry.decision != Decision::None && entry.recordedFingerprint.empty())
        entry.recordedFingerprint = readingOf(entry.read);
    if (!entry.recordedFingerprint.empty() && hasFingerprintOf(run, entry.recordedFingerprint)) {
        entry.recordedFingerprint.clear();
        entry.recordedFiles.clear();
    }
    entry.read = renamed(run, entry.read->name);
}

LoadResult loadOpened(const Opened& opened, LoadOptions options, std::stop_token stop)
{
    options.dialect = opened.dialect;
    options.catalog = opened.catalog;
    if (opened.pastedText)
        return loadText(*opened.pastedText, toUtf8(opened.paths.front()), options, stop);
    return load(opened.bundle.empty() ? opened.paths : std::vector{opened.bundle}, options, stop);
}

std::string submissionNameFor(const std::filesystem::path& path)
{
    static const QRegularExpression packed("(\\.(zip|tar|tgz|7z|gz|xz|bz2|zst))+$",
                                           QRegularExpression::CaseInsensitiveOption);
    return qtPath(path.filename()).remove(packed).toStdString();
}

} // namespace lockstep
