#include "models/analysis/outputs/SetCoverage.h"

#include "models/run/Characters.h"

#include <cmath>
#include <set>

namespace lockstep {

namespace {

/// For each set, the first set of its suite. Where every folder has a file for each of several suites of prompts, a
/// file owes only its own suite's; in any other layout all sets are one suite.
std::vector<std::uint32_t> suitesOf(const OutputComparison& comparison)
{
    std::vector<std::uint32_t> suites(comparison.sets.size());
    std::iota(suites.begin(), suites.end(), 0);
    for (const PromptResult& prompt : comparison.prompts) {
        for (const PromptInSet& inSet : prompt.perSet) {
            const auto [kept, merged] = std::minmax({suites[prompt.perSet.front().set], suites[inSet.set]});
            if (kept != merged)
                std::ranges::replace(suites, merged, kept);
        }
    }
    std::map<std::uint32_t, std::set<std::string>> folders;
    for (std::size_t set = 0; set < suites.size(); ++set) {
        const auto& sources = comparison.sets[set].run->sources;
        const std::string path = sources.empty() ? std::string() : sources.front().displayPath();
        folders[suites[set]].insert(path.substr(0, path.rfind('/') + 1));
    }
    const auto isInAll = [&](const auto& suite) {
        return suite.second.size() > 1 && suite.second == folders.begin()->second;
    };
    if (!std::ranges::all_of(folders, isInAll))
        std::ranges::fill(suites, 0);
    return suites;
}

std::vector<Finding> missingPrompts(const OutputComparison& comparison, const std::vector<std::uint32_t>& suites)
{
    constexpr std::size_t MostTold = 5;
    std::vector<Finding> findings;
    std::vector<std::size_t> held(suites.size());
    std::vector<std::size_t> answered(suites.size()); // by suite
    for (const PromptResult& prompt : comparison.prompts) {
        if (prompt.responses == 0)
            continue;
        ++answered[suites[prompt.perSet.front().set]];
        for (const PromptInSet& inSet : prompt.perSet)
            ++held[inSet.set];
    }
    for (std::uint32_t set = 0; set < held.size() && findings.size() < MostTold; ++set) {
        const std::size_t owed = answered[suites[set]];
        if (held[set] == owed)
            continue;
        const auto example = std::ranges::find_if(comparison.prompts, [&](const PromptResult& prompt) {
            return prompt.responses > 0 && suites[prompt.perSet.front().set] == suites[set]
                   && std::ranges::count(prompt.perSet, set, &PromptInSet::set) == 0;
        });
        const std::string_view id = leadingCharacters(example->id, 60);
        findings.push_back({(id.empty() ? Message("prompts-missing/unrecorded") : Message("prompts-missing/named"))
                                .with("set", comparison.sets[set].run->name)
                                .with("count", owed - held[set])
                                .with("prompts", owed)
                                .with("prompt", id),
                            Severity::Warning});
    }
    return findings;
}

bool isSameFile(const OutputFile& a, const OutputFile& b)
{
    if (a.sources.empty() || b.sources.empty() || a.outputs->digest != b.outputs->digest)
        return false;
    // No two measurements agree in every digit.
    const std::vector<float>& latencies = a.outputs->latencies;
    const auto isMeasured = [](float latency) { return std::abs(std::remainder(latency * 100.0, 1)) > 0.05; };
    if (latencies == b.outputs->latencies
        && std::ranges::count_if(std::set(latencies.begin(), latencies.end()), isMeasured) >= 5)
        return true;
    const Source& first = a.sources.front();
    const Source& second = b.sources.front();
    std::error_code absent;
    return !first.pastedText && first.members == second.members
           && std::filesystem::equivalent(first.path, second.path, absent);
}

} // namespace

std::vector<Finding> checkCoverage(OutputComparison& comparison)
{
    const std::vector<std::uint32_t> suites = suitesOf(comparison);
    std::vector<std::size_t> sizes(suites.size());
    for (const std::uint32_t suite : suites)
        ++sizes[suite];
    for (PromptResult& prompt : comparison.prompts) {
        if (prompt.perSet.size() < sizes[suites[prompt.perSet.front().set]] && prompt.verdict != Verdict::Fail) {
            prompt.status = PromptStatus::Incomplete;
            prompt.verdict = Verdict::Inconclusive;
        }
    }
    std::vector<Finding> doubts = missingPrompts(comparison, suites);
    const auto& sets = comparison.sets;
    const auto isAllOneFile = [&](std::uint32_t suite) {
        for (std::size_t set = 0; set < sets.size(); ++set) {
            if (suites[set] == suite && !isSameFile(*sets[set].run, *sets[suite].run))
                return false;
        }
        return sizes[suite] > 1 && sets[suite].totals.repeatedPrompts == 0;
    };
    if (std::ranges::any_of(std::set(suites.begin(), suites.end()), isAllOneFile))
        doubts.push_back({Message("same-answers-file"), Severity::Warning});
    return doubts;
}

} // namespace lockstep
