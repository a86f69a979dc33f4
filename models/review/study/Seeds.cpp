#include "models/review/study/Steps.h"

#include <algorithm>

namespace lockstep::study {
namespace {

/// Empty when unknown.
std::string seedOf(const RunFacets& run)
{
    constexpr std::string_view Word = "seed ";
    if (const std::string& repeat = run.value(facet::Repeat); repeat.starts_with(Word))
        return repeat.substr(Word.size());
    const Setting* stated = run.run->config.find(setting::Seed);
    return stated ? stated->text : std::string();
}

void holdSeeds(const Runs& baselines, const Runs& candidates, Study& study)
{
    std::map<std::string, const RunFacets*> owed;
    for (const RunFacets* run : baselines)
        owed.try_emplace(seedOf(*run), run);
    owed.erase("");
    std::set<std::string> sent;
    for (const RunFacets* run : candidates)
        sent.insert(seedOf(*run));
    // Without a seed in common, several runs are a sample of their own, and one run against one is a plain pair.
    const bool shareOne = std::ranges::any_of(sent, [&](const std::string& seed) { return owed.contains(seed); });
    if (!shareOne && (candidates.size() > 1 || owed.size() < 2))
        return;
    const std::string& side = study.sides[*study.places[candidates.front()->index].sideIndex].name;
    for (const auto& [seed, baseline] : owed) {
        const Message told = Message("missing-case/candidate").with("baseline", baseline->run->name);
        if (!sent.contains(seed) && std::ranges::count(study.gaps, told, &Study::Gap::message) == 0)
            study.gaps.push_back({Message("missing-case/seed").with("side", side).with("seed", seed), baseline->index});
    }
    for (const RunFacets* run : candidates) {
        if (const std::string seed = seedOf(*run); shareOne && !seed.empty() && !owed.contains(seed))
            study.places[run->index].misfit = Message("no-comparable-baseline/seed").with("seed", seed);
    }
}

} // namespace

void findSeedGaps(const Runs& runs, Study& study)
{
    const Runs placed = those(runs, [&](const RunFacets& run) {
        return study.places[run.index].caseIndex && study.places[run.index].sideIndex && !run.entry->baseline;
    });
    for (const Runs& row : groupedBy(placed, [&](const RunFacets& run) { return study.places[run.index].caseIndex; })) {
        const auto withRole = [&](Role role) {
            return those(row, [&](const RunFacets& run) { return study.places[run.index].role == role; });
        };
        const Runs baselines = withRole(Role::Baseline);
        const auto sideOf = [&](const RunFacets& run) { return study.places[run.index].sideIndex; };
        for (const Runs& side : groupedBy(withRole(Role::Candidate), sideOf)) {
            if (!baselines.empty() && sideOf(*side.front()) != sideOf(*baselines.front()))
                holdSeeds(baselines, side, study);
        }
    }
}

} // namespace lockstep::study
