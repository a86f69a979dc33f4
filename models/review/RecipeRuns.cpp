#include "models/review/RecipeRuns.h"

#include "models/review/RunEdits.h"
#include "models/review/RunIdentity.h"

namespace lockstep {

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

Item namedByRecipe(std::vector<Item> runs, const Recipe& recipe)
{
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

} // namespace lockstep
