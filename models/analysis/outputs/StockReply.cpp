#include "models/analysis/outputs/StockReply.h"

#include <algorithm>
#include <map>
#include <set>

namespace lockstep {
namespace {

constexpr std::string_view Blanks = " \t\r\n";

/// Such as B, yes or not_entailment.
bool isLabel(std::string_view text)
{
    constexpr std::size_t LongestLabel = 20;
    return text.size() <= LongestLabel && text.find_first_of("<>[]{}$|:") == std::string_view::npos
           && std::ranges::count(text, ' ') <= 2;
}

/// Whether they differ only by a label, as "Answer: A" and "Answer: B" do.
bool areChoices(std::string_view a, std::string_view b)
{
    const auto start = std::ranges::mismatch(a, b).in1 - a.begin();
    a.remove_prefix(start);
    b.remove_prefix(start);
    const auto end = std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
    a.remove_suffix(end);
    b.remove_suffix(end);
    return isLabel(a) && isLabel(b);
}

} // namespace

std::optional<Finding> stockReplyDoubt(const OutputComparison& comparison)
{
    std::set<std::string_view> asked;
    std::map<std::string_view, std::size_t> counts;
    for (const PromptResult& prompt : comparison.prompts) {
        // Those that are known only by their position may all be one prompt.
        const bool isKnown = !prompt.text.empty() || !prompt.id.starts_with('#');
        if (isKnown && prompt.responses >= 2 && asked.insert(prompt.text.empty() ? prompt.id : prompt.text).second)
            ++counts[comparison.text(prompt.variants.front())];
    }
    if (counts.empty())
        return {};
    const auto [stock, count] = *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    // A few questions may well have one right answer. Blanks have a finding of their own.
    const std::size_t fewest = isLabel(stock) ? 8 : 4;
    if (count < fewest || 5 * count < 4 * asked.size() || stock.find_first_not_of(Blanks) == std::string_view::npos)
        return {};
    std::size_t otherChoices = 0;
    for (const auto& [reply, times] : counts)
        otherChoices += reply != stock && areChoices(reply, stock) ? times : 0;
    if (otherChoices > 0 && 2 * otherChoices >= asked.size() - count)
        return {};
    return Finding{Message("empty-answers/alike").with("count", count).with("prompts", asked.size()),
                   Severity::Warning};
}

} // namespace lockstep
