#include "models/review/ServingPairing.h"

#include "models/analysis/serving/ServingComparison.h"
#include "models/review/NameWords.h"

namespace lockstep {
namespace {

std::string fileOf(const Serving& run)
{
    return run.sources.empty() ? std::string() : run.sources.front().displayPath();
}

/// Those whose names bear the strongest sign of a baseline that not all share; else the first file's.
std::vector<bool> likelyBaselines(const std::vector<ServingPtr>& runs)
{
    const std::vector<NameWords> names = nameWordsOf({runs.begin(), runs.end()});
    std::set<int, std::greater<>> signs;
    for (const NameWords& name : names)
        signs.insert(name.baselineSigns.begin(), name.baselineSigns.end());
    std::vector<bool> marked(runs.size());
    for (const int sign : signs) {
        for (std::size_t i = 0; i < runs.size(); ++i)
            marked[i] = names[i].baselineSigns.contains(sign);
        if (std::ranges::count(marked, false) > 0)
            return marked;
    }
    for (std::size_t i = 0; i < runs.size(); ++i)
        marked[i] = fileOf(*runs[i]) == fileOf(*runs.front());
    return marked;
}

std::vector<std::size_t> baselinesOf(const std::vector<RunEntry>& entries, const std::vector<ServingPtr>& runs)
{
    std::vector<std::size_t> baselines;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].role == Role::Baseline)
            baselines.push_back(i);
    }
    if (!baselines.empty())
        return baselines;
    std::vector<bool> likely = likelyBaselines(runs);
    // In a sweep, the first result of each workload that was run again is a baseline too.
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const auto isTwin = [&](const ServingPtr& run) { return workloadDistance(*run, *runs[i]) == 0; };
        const auto isTaken = [&](std::size_t baseline) { return isTwin(runs[baseline]); };
        const bool isFirst = likely[i] && std::ranges::none_of(baselines, isTaken);
        if (isFirst && std::ranges::count_if(runs, isTwin) > 1)
            baselines.push_back(i);
    }
    const auto first = static_cast<std::size_t>(std::ranges::find(likely, true) - likely.begin());
    return baselines.empty() ? std::vector{first} : baselines;
}

} // namespace

std::vector<Pairing> pairServing(const std::vector<RunEntry>& entries, const std::vector<ServingPtr>& runs)
{
    const std::vector<std::size_t> baselines = baselinesOf(entries, runs);
    std::vector<Pairing> pairings;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const auto distance = [&](std::size_t baseline) { return workloadDistance(*runs[baseline], *runs[i]); };
        pairings.push_back(std::ranges::count(baselines, i) > 0
                               ? Pairing{Role::Baseline}
                               : Pairing{Role::Candidate, std::ranges::min(baselines, {}, distance)});
    }
    return pairings;
}

} // namespace lockstep
