#include "models/analysis/tensors/EntryPairing.h"

#include "models/run/Ranges.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <unordered_map>
#include <unordered_set>

namespace lockstep {

namespace {

using Pass = EntryName::Pass;
using EntryList = std::vector<const DumpEntry*>;
using Counterparts = std::unordered_map<const DumpEntry*, const DumpEntry*>;

/// A port often swaps a module's class for a fused one, so the class is no part of the key.
std::string moduleKey(const EntryName& name)
{
    return std::string(name.path).append(1, static_cast<char>(name.pass)).append(name.call);
}

std::string_view statedParent(const DumpPart& part, std::string_view name)
{
    const std::string* parent = part.construct ? lookUp(part.construct->parents, name) : nullptr;
    return parent ? std::string_view(*parent) : std::string_view();
}

/// APIs are numbered through the whole step, so one call more would shift all that follow. They are counted anew
/// within each module.
std::map<std::string, EntryList> forwardGroups(const DumpPart& part, bool byParent)
{
    std::map<std::string, EntryList> groups;
    for (const DumpEntry& entry : part.data->entries) {
        const EntryName name(entry.name);
        if (name.isModule)
            groups[moduleKey(name)].push_back(&entry);
        else if (name.pass == Pass::Forward)
            groups[moduleKey(EntryName(byParent ? statedParent(part, entry.name) : ""))
                       .append(name.path)
                       .append(name.operation)]
                .push_back(&entry);
    }
    return groups;
}

bool takeLikeInputs(const DumpEntry& first, const DumpEntry& second)
{
    return std::ranges::all_of(first.tensors, [&](const TensorStats& tensor) {
        if (tensor.role != TensorStats::Role::Input)
            return true;
        const TensorStats* other = second.find(tensor.slot);
        const double norm = tensor.norm.value_or(0);
        return other && other->shape == tensor.shape && std::abs(other->norm.value_or(0) - norm) <= 0.02 * norm;
    });
}

/// Where one side has more calls than the other, only their inputs tell which go together.
void pairCalls(const EntryList& baseline, const EntryList& candidate, Counterparts& pairs)
{
    constexpr std::ptrdiff_t FurthestAhead = 32;
    auto next = candidate.begin();
    for (const DumpEntry* entry : baseline) {
        const auto end = next + std::min(FurthestAhead, candidate.end() - next);
        const auto found =
            baseline.size() == candidate.size()
                ? next
                : std::find_if(next, end, [&](const DumpEntry* other) { return takeLikeInputs(*entry, *other); });
        if (found != end) {
            pairs[entry] = *found;
            next = found + 1;
        }
    }
}

Counterparts counterpartsIn(const DumpPart& baseline, const DumpPart& candidate)
{
    const auto hasTree = [](const DumpPart& part) {
        return part.construct && !part.construct->damage && part.data->level != "L1";
    };
    const bool byParent = hasTree(baseline) && hasTree(candidate);
    Counterparts pairs;
    auto groups = forwardGroups(candidate, byParent);
    for (const auto& [key, calls] : forwardGroups(baseline, byParent))
        pairCalls(calls, groups[key], pairs);

    // An API's backward goes as its forward went, or by its name if no forward was dumped.
    std::unordered_map<std::string_view, const DumpEntry*> ours;
    std::unordered_map<std::string_view, const DumpEntry*> theirs;
    for (const DumpEntry& entry : baseline.data->entries)
        ours[entry.name] = &entry;
    for (const DumpEntry& entry : candidate.data->entries)
        theirs[entry.name] = &entry;
    for (const DumpEntry& entry : baseline.data->entries) {
        if (const EntryName name(entry.name); name.isModule || name.pass == Pass::Forward)
            continue;
        const auto forward = ours.find(entryInPass(entry.name, Pass::Forward));
        if (forward != ours.end() && !pairs.contains(forward->second))
            continue;
        const std::string own =
            forward == ours.end() ? entry.name : entryInPass(pairs[forward->second]->name, Pass::Backward);
        if (const auto* other = lookUp(theirs, own))
            pairs[&entry] = *other;
    }
    return pairs;
}

/// A module's gradients are written before its backward entry, which has the gradient that they were made from.
void putGradientsAfterBackward(std::vector<EntryPair>& entries)
{
    std::unordered_map<std::string_view, std::size_t> lastBackward;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (const EntryName name(entries[i].baseline->name); name.isModule && name.pass == Pass::Backward)
            lastBackward[name.path] = i;
    }
    std::multimap<std::pair<std::size_t, bool>, EntryPair> ordered;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const bool isGradients = entries[i].pass == Pass::Gradients;
        const std::size_t backward = isGradients ? lastBackward[EntryName(entries[i].baseline->name).path] : 0;
        ordered.emplace(std::pair(std::max(i, backward), isGradients), entries[i]);
    }
    std::ranges::copy(std::views::values(ordered), entries.begin());
}

/// Without construct.json, a module's parent is the next to end whose path leads to it.
void findParents(PartComparison& part)
{
    std::unordered_map<std::string_view, std::size_t> byName;
    std::map<std::pair<std::string_view, bool>, std::size_t> byPath;
    for (std::size_t i = part.entries.size(); i-- > 0;) {
        EntryPair& entry = part.entries[i];
        const std::string& own = entry.baseline->name;
        const EntryName name(own);
        const bool isForward = name.pass == Pass::Forward;
        std::string stated(statedParent(*part.baseline, own));
        if (stated.empty() && !isForward)
            stated = entryInPass(statedParent(*part.baseline, entryInPass(own, Pass::Forward)), Pass::Backward);
        if (const auto found = byName.find(stated); found != byName.end())
            entry.parent = found->second;
        for (std::string_view path = name.path; name.isModule && !entry.parent && !path.empty();) {
            path = path.substr(0, path.rfind('.') == std::string_view::npos ? 0 : path.rfind('.'));
            if (const auto found = byPath.find({path, isForward}); found != byPath.end())
                entry.parent = found->second;
        }
        byName[own] = i;
        if (name.isModule && name.pass != Pass::Gradients)
            byPath[{name.path, isForward}] = i;
    }
}

} // namespace

PartComparison pairEntries(const DumpPart& baseline, const DumpPart& candidate)
{
    PartComparison part{&baseline, &candidate};
    const Counterparts pairs = counterpartsIn(baseline, candidate);
    std::unordered_set<const DumpEntry*> taken;
    for (const DumpEntry& entry : baseline.data->entries) {
        if (const auto found = pairs.find(&entry); found != pairs.end() && taken.insert(found->second).second)
            part.entries.push_back({&entry, found->second, EntryName(entry.name).pass});
        else
            part.onlyInBaseline.push_back(&entry);
    }
    for (const DumpEntry& entry : candidate.data->entries) {
        if (!taken.contains(&entry))
            part.onlyInCandidate.push_back(&entry);
    }
    putGradientsAfterBackward(part.entries);
    findParents(part);
    return part;
}

std::vector<TensorPair> tensorPairs(const EntryPair& entry, TensorStats::Role role)
{
    const std::vector<TensorStats>& others = entry.candidate->tensors;
    std::vector<TensorPair> pairs;
    for (std::size_t i = 0; i < entry.baseline->tensors.size(); ++i) {
        const TensorStats& tensor = entry.baseline->tensors[i];
        if (tensor.role != role)
            continue;
        const bool isInPlace = i < others.size() && others[i].slot == tensor.slot;
        if (const TensorStats* other = isInPlace ? &others[i] : entry.candidate->find(tensor.slot))
            pairs.push_back({&tensor, other});
    }
    return pairs;
}

} // namespace lockstep
