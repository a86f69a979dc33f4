#include "models/analysis/outputs/OutputCause.h"

#include "models/analysis/diagnosis/Suspects.h"
#include "models/run/Ranges.h"

#include <algorithm>

namespace lockstep {
namespace {

/// The variant of each of a set's answers to the prompt, in the order of the requests.
std::vector<std::size_t> variantsInOrder(const OutputComparison& comparison, const PromptResult& prompt,
                                         std::uint32_t set)
{
    std::vector<std::pair<std::uint32_t, std::size_t>> answers;
    for (std::size_t variant = 0; variant < prompt.variants.size(); ++variant) {
        for (const ResponseRef ref : prompt.variants[variant].responses) {
            if (ref.set == set)
                answers.emplace_back(comparison.view(ref).response->order, variant);
        }
    }
    std::ranges::sort(answers);
    return mapped(answers, [](const auto& answer) { return answer.second; });
}

/// Whether, wherever the set's answers differ, it is the first that differs from all the later ones.
bool onlyFirstAnswersDiffer(const OutputComparison& comparison, std::uint32_t set)
{
    std::size_t agreeing = 0;
    for (const PromptResult& prompt : comparison.prompts) {
        if (const PromptInSet* inSet = findIn(prompt.perSet, set, &PromptInSet::set); !inSet || inSet->distinct < 2)
            continue;
        const std::vector<std::size_t> variants = variantsInOrder(comparison, prompt, set);
        if (std::ranges::count(variants, variants.back()) + 1 != std::ssize(variants) || variants[0] == variants.back())
            return false;
        agreeing += variants.size() - 2;
    }
    return agreeing >= 2;
}

bool variesWithin(const OutputSetResult& set)
{
    return set.totals.verdict == Verdict::Fail;
}

} // namespace

std::optional<Cause> causeOf(const OutputComparison& comparison)
{
    using namespace diagnosis;
    const std::vector<OutputSetResult>& sets = comparison.sets;
    const std::vector<Finding>& findings = comparison.totals.findings;
    if (comparison.totals.verdict != Verdict::Fail)
        return {};
    const auto has = [&](const char* code) { return findIn(findings, code, &Finding::code); };
    if (const Finding* sampling = has("sampling-on"))
        return causeFrom(*sampling, {});

    const auto varying = std::ranges::find_if(sets, variesWithin);
    const auto steady = std::ranges::find_if(
        sets, [](const auto& set) { return !variesWithin(set) && set.totals.repeatedPrompts > 0; });
    const OutputFile& odd = *(varying != sets.end() ? *varying : sets.back()).run;
    const OutputFile& usual = *(steady != sets.end() && steady->run.get() != &odd ? *steady : sets.front()).run;
    const std::vector<SettingDifference> differences = configDifferences(usual.config, odd.config);
    const auto name = [&](Message message, Effects effects) {
        return causeFrom({std::move(message).with("set", odd.name), Severity::Warning},
                         suspectsOf(usual, odd, differences, effects));
    };

    if (varying != sets.end() && onlyFirstAnswersDiffer(comparison, static_cast<std::uint32_t>(varying - sets.begin())))
        return name(Message("cache-hit/first"), effect::Cache);
    const std::vector<Suspect> suspects = suspectsOf(usual, odd, differences, effect::Any);
    if (!suspects.empty() && (suspects.front().effects & ~effect::Speed) == effect::Cache)
        return name(Message("cache-hit/setting"), effect::Cache);
    if (varying != sets.end())
        return name(steady != sets.end() ? Message("batch-variance/one-set") : Message("batch-variance"),
                    effect::Batches | effect::Forward);
    if (has("clear-flip"))
        return name(Message("sets-differ/clearly"), effect::Weights | effect::Forward);
    if (has("cut-by-length") && !has("near-tie") && !has("no-top-logprobs") && !has("stopped-early"))
        return causeFrom(*has("cut-by-length"), {});
    return name(has("near-tie") ? Message("sets-differ/near-ties") : Message("sets-differ"),
                effect::Batches | effect::Forward);
}

} // namespace lockstep
