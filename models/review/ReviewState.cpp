#include "models/review/ReviewState.h"

#include "models/review/RecipeParts.h"
#include "models/review/RecipeRuns.h"
#include "models/review/RunEdits.h"
#include "models/review/RunIdentity.h"

#include <algorithm>

namespace lockstep {
namespace {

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

std::string freeSubmissionName(const std::string& wanted, const std::vector<Submission>& submissions)
{
    std::string name = wanted;
    for (int number = 2; std::ranges::find(submissions, name, &Submission::name) != submissions.end(); ++number)
        name = wanted + " (" + std::to_string(number) + ')';
    return name;
}

void dropEmptySubmissions(ReviewState& state)
{
    std::erase_if(state.submissions, [&](const Submission& submission) {
        return std::ranges::none_of(state.runs,
                                    [&](const RunEntry& entry) { return entry.submission == submission.id; });
    });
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

std::optional<Message> changeNotice(const RunEntry& entry)
{
    if (entry.recordedFingerprint.empty())
        return {};
    if (entry.read->sources.empty())
        return Message("source-missing").with("file", leavesOf(entry.recipe).front()->where);
    const std::string file = entry.read->sources.front().displayPath();
    if (entry.recordedFingerprint == fingerprintOf(*entry.read))
        return Message("source-changed/other-bytes").with("file", file);
    if (entry.read->outputs)
        return Message("source-changed/answers").with("file", file);
    return (entry.decision == Decision::None ? Message("source-changed/values")
                                             : Message("source-changed/after-decision"))
        .with("file", file);
}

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

std::vector<RunId> ReviewState::addOrReload(const std::vector<RunPtr>& loaded, const Placement& placement,
                                            const std::shared_ptr<const Opened>& opened)
{
    // Runs that share a file may share an identity; then only their names tell them apart.
    std::vector<std::string> identities;
    std::map<std::string, int> sharing;
    for (const RunPtr& run : loaded)
        ++sharing[identities.emplace_back(identityOf(*run))];

    std::optional<std::uint32_t> submission;
    if (placement.submission && !loaded.empty()) {
        submission = ++lastId;
        submissions.push_back({*submission, freeSubmissionName(*placement.submission, submissions)});
    }

    std::vector<RunId> ids;
    for (std::size_t i = 0; i < loaded.size(); ++i) {
        std::string identity = identities[i];
        if (!identity.empty() && sharing[identity] > 1)
            identity += '\n' + loaded[i]->name;
        const auto open = identity.empty() || placement.evenIfOpen
                              ? runs.end()
                              : std::ranges::find(runs, identity, &RunEntry::identity);
        // A second attempt often comes under the first one's file name, and must not replace it.
        if (submission && (open == runs.end() || open->submission)) {
            ids.push_back(add(renamed(loaded[i], submissions.back().name + '/' + loaded[i]->name), Role::Candidate));
            runs.back().submission = submission;
        } else if (open == runs.end()) {
            ids.push_back(add(loaded[i], placement.role));
        } else {
            readAgain(*open, loaded[i]);
            if (placement.role == Role::Baseline || placement.role == Role::Repeat)
                open->role = placement.role;
            ids.push_back(open->id);
        }
        RunEntry& entry = *find(ids.back());
        entry.identity = identity;
        entry.recipe = {.opened = opened, .where = absolutePlace(*loaded[i]), .name = loaded[i]->name};
    }
    dropEmptySubmissions(*this);
    return ids;
}

void ReviewState::remove(RunId id)
{
    std::erase_if(runs, [id](const RunEntry& entry) { return entry.id == id; });
    for (RunEntry& entry : runs) {
        if (entry.baseline == id)
            entry.baseline.reset();
    }
    // The reviewer's words outlive the curve that they were pinned to.
    for (Annotation& annotation : notes.annotations) {
        if (annotation.run == id)
            annotation.run.reset();
    }
    dropEmptySubmissions(*this);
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
    std::ranges::copy_if(runs, std::back_inserter(parts), [&](const RunEntry& entry) {
        return !entry.read->outputs && std::ranges::count(ids, entry.id) > 0;
    });
    if (parts.size() < 2)
        return;
    std::vector<RunPtr> edited;
    edited.reserve(parts.size());
    Recipe recipe{.kind = Recipe::Kind::Joined};
    for (const RunEntry& part : parts) {
        edited.push_back(editedRun(part.read, part.shift, {}));
        recipe.parts.push_back(part.recipe);
        recipe.parts.back().shift = part.shift;
    }
    const auto joined = std::make_shared<const Run>(joinedRun(edited));

    const RunId kept = std::ranges::find(parts, joined->name, [](const RunEntry& e) { return e.read->name; })->id;
    for (const RunEntry& part : parts) {
        if (part.id == kept)
            continue;
        RunEntry& entry = *find(kept);
        entry.overrides.insert(part.overrides.begin(), part.overrides.end());
        if (part.role == Role::Baseline)
            entry.role = Role::Baseline;
        if (!part.comment.empty())
            entry.comment += (entry.comment.empty() ? "" : "\n") + part.comment;
        for (Annotation& annotation : notes.annotations)
            annotation.run = annotation.run == part.id ? kept : annotation.run;
        remove(part.id);
    }
    RunEntry& entry = *find(kept);
    entry.read = joined;
    entry.identity.clear();
    entry.shift = 0;
    entry.recipe = std::move(recipe);
}

void ReviewState::split(RunId id)
{
    RunEntry* entry = find(id);
    if (!entry || entry->read->replaced.empty())
        return;
    const RunEntry whole = *entry;
    entry->read = std::make_shared<const Run>(withoutReplacedAttempts(*whole.read));
    entry->recipe = {.kind = Recipe::Kind::LastAttempt, .parts = {whole.recipe}};
    const Role role = whole.role == Role::Candidate ? Role::Candidate : Role::Automatic;
    for (std::size_t i = 0; i < whole.read->replaced.size(); ++i) {
        add(std::make_shared<const Run>(attemptAsRun(*whole.read, i)), role);
        runs.back().identity.clear();
        runs.back().submission = whole.submission;
        runs.back().recipe = {.kind = Recipe::Kind::Attempt, .parts = {whole.recipe}, .attempt = i};
    }
}

void ReviewState::decide(RunId id, Decision decision, const std::string& comment)
{
    RunEntry* entry = find(id);
    if (!entry)
        return;
    entry->decision = decision;
    entry->comment = comment;
    // A missing run has no sources, and needs its record to be found again.
    if (!entry->read->sources.empty()) {
        entry->recordedFiles.clear();
        entry->recordedFingerprint.clear();
    }
}

std::uint32_t ReviewState::annotate(Annotation annotation)
{
    annotation.id = ++lastId;
    notes.annotations.push_back(std::move(annotation));
    return lastId;
}

Annotation* ReviewState::findAnnotation(std::uint32_t id)
{
    const auto found = std::ranges::find(notes.annotations, id, &Annotation::id);
    return found == notes.annotations.end() ? nullptr : &*found;
}

void ReviewState::removeAnnotation(std::uint32_t id)
{
    std::erase_if(notes.annotations, [id](const Annotation& annotation) { return annotation.id == id; });
}

} // namespace lockstep
