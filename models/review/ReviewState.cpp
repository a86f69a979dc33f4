#include "models/review/ReviewState.h"

#include "models/review/RunEdits.h"

#include <algorithm>

namespace lockstep {
namespace {

/// A run's name depends on what it was opened with, so the file and the place of its first value tell it instead.
std::string identityOf(const Run& run)
{
    if (run.sources.empty() || run.sources.front().pastedText)
        return {};
    Source source = run.sources.front();
    std::error_code error;
    if (const auto canonical = std::filesystem::weakly_canonical(source.path, error); !error)
        source.path = canonical;
    std::string identity = source.displayPath();
    const Series* series = run.series(metric::Loss);
    if (!series && !run.metrics.empty())
        series = run.series(run.metrics.begin()->first);
    return series ? identity + '\n' + series->sourceKey : identity;
}

RunPtr renamed(const RunPtr& run, std::string name)
{
    if (run->name == name)
        return run;
    auto copy = std::make_shared<Run>(*run);
    copy->name = std::move(name);
    return copy;
}

std::string freeName(const Run& run, const std::vector<RunEntry>& entries)
{
    const auto isFree = [&](const std::string& name) {
        return std::ranges::none_of(entries, [&](const RunEntry& entry) { return entry.read->name == name; });
    };
    if (isFree(run.name))
        return run.name;
    if (!run.sources.empty()) {
        for (auto folder = pathFromUtf8(run.sources.front().displayPath()).parent_path(); folder.has_filename();
             folder = folder.parent_path()) {
            const std::string part = toUtf8(folder.filename());
            if (part != run.name && part != "." && part != ".." && isFree(part + '/' + run.name))
                return part + '/' + run.name;
        }
    }
    for (int number = 2;; ++number) {
        if (std::string name = run.name + " (" + std::to_string(number) + ')'; isFree(name))
            return name;
    }
}

int freeColourSlot(const std::vector<RunEntry>& entries)
{
    std::vector<bool> used(entries.size() + 1);
    for (const RunEntry& entry : entries)
        used[std::min(static_cast<std::size_t>(entry.colourSlot), entries.size())] = true;
    used.back() = false;
    return static_cast<int>(std::find(used.begin(), used.end(), false) - used.begin());
}

} // namespace

const RunEntry* ReviewState::find(RunId id) const
{
    const auto found = std::ranges::find(runs, id, &RunEntry::id);
    return found == runs.end() ? nullptr : &*found;
}

RunEntry* ReviewState::find(RunId id)
{
    const auto found = std::ranges::find(runs, id, &RunEntry::id);
    return found == runs.end() ? nullptr : &*found;
}

RunId ReviewState::add(RunPtr run, Role role)
{
    const auto id = static_cast<RunId>(++lastId);
    std::string identity = identityOf(*run);
    run = renamed(run, freeName(*run, runs));
    runs.push_back({.id = id,
                    .read = std::move(run),
                    .identity = std::move(identity),
                    .colourSlot = freeColourSlot(runs),
                    .role = role});
    return id;
}

std::vector<RunId> ReviewState::addOrReload(const std::vector<RunPtr>& loaded, Role role)
{
    // Runs that share a file may share an identity; then only their names tell them apart.
    std::vector<std::string> identities;
    std::map<std::string, int> sharing;
    for (const RunPtr& run : loaded)
        ++sharing[identities.emplace_back(identityOf(*run))];

    std::vector<RunId> ids;
    for (std::size_t i = 0; i < loaded.size(); ++i) {
        std::string identity = identities[i];
        if (!identity.empty() && sharing[identity] > 1)
            identity += '\n' + loaded[i]->name;
        const auto open = identity.empty() ? runs.end() : std::ranges::find(runs, identity, &RunEntry::identity);
        if (open == runs.end()) {
            ids.push_back(add(loaded[i], role));
            runs.back().identity = identity;
        } else {
            open->read = renamed(loaded[i], open->read->name);
            ids.push_back(open->id);
        }
    }
    return ids;
}

void ReviewState::remove(RunId id)
{
    std::erase_if(runs, [id](const RunEntry& entry) { return entry.id == id; });
    for (RunEntry& entry : runs) {
        if (entry.baseline == id)
            entry.baseline.reset();
    }
}

void ReviewState::makeBaseline(RunId id)
{
    if (!find(id))
        return;
    for (RunEntry& entry : runs) {
        entry.baseline.reset();
        if (entry.id == id)
            entry.role = Role::Baseline;
        else if (entry.role == Role::Baseline)
            entry.role = Role::Automatic;
    }
}

void ReviewState::join(const std::vector<RunId>& ids)
{
    std::vector<RunEntry> parts;
    std::ranges::copy_if(runs, std::back_inserter(parts),
                         [&](const RunEntry& entry) { return std::ranges::find(ids, entry.id) != ids.end(); });
    if (parts.size() < 2)
        return;
    std::vector<RunPtr> edited;
    edited.reserve(parts.size());
    for (const RunEntry& part : parts)
        edited.push_back(editedRun(part.read, part.shift, {}));
    const auto joined = std::make_shared<const Run>(joinedRun(edited));

    const RunId kept = std::ranges::find(parts, joined->name, [](const RunEntry& e) { return e.read->name; })->id;
    for (const RunEntry& part : parts) {
        if (part.id == kept)
            continue;
        RunEntry& entry = *find(kept);
        entry.overrides.insert(part.overrides.begin(), part.overrides.end());
        if (part.role == Role::Baseline)
            entry.role = Role::Baseline;
        remove(part.id);
    }
    RunEntry& entry = *find(kept);
    entry.read = joined;
    entry.identity.clear();
    entry.shift = 0;
}

void ReviewState::split(RunId id)
{
    RunEntry* entry = find(id);
    if (!entry || entry->read->replaced.empty())
        return;
    const RunPtr whole = entry->read;
    auto last = std::make_shared<Run>(*whole);
    last->replaced.clear();
    entry->read = std::move(last);
    const Role role = entry->role == Role::Candidate ? Role::Candidate : Role::Automatic;
    for (std::size_t i = 0; i < whole->replaced.size(); ++i) {
        add(std::make_shared<const Run>(attemptAsRun(*whole, i)), role);
        runs.back().identity.clear();
    }
}

} // namespace lockstep
