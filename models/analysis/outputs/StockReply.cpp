#include "models/analysis/outputs/StockReply.h"

#include <algorithm>
#include <array>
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

/// Without the blanks and special tokens, such as <|endoftext|>, that it starts with.
std::string_view afterSpecialTokens(std::string_view text)
{
    static constexpr auto tokens =
        std::to_array<std::string_view>({"<s>", "</s>", "<pad>", "<unk>", "<eos>", "<bos>", "<eod>", "<end_of_turn>",
                                         "<think>", "</think>", "[PAD]", "[UNK]", "[SEP]", "[CLS]", "[EOS]"});
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of(Blanks), text.size()));
        const bool isToken = text.starts_with("<|") || text.starts_with("<｜")
                             || std::ranges::any_of(tokens, [&](auto token) { return text.starts_with(token); });
        const std::size_t end = isToken ? text.find_first_of(">]") : std::string_view::npos;
        if (end == std::string_view::npos)
            return text;
        text.remove_prefix(end + 1);
    }
}

bool isErrorText(std::string_view text)
{
    static constexpr auto errors = std::to_array<std::string_view>({"Error code",
                                                                    "error:",
                                                                    "ERROR",
                                                                    "[ERROR",
                                                                    "[Error",
                                                                    "**ERROR",
                                                                    "{\"error\"",
                                                                    "{'error'",
                                                                    "Traceback (most",
                                                                    "Request failed",
                                                                    "Request timed out",
                                                                    "Internal Server Error",
                                                                    "An error occurred",
                                                                    "API error",
                                                                    "API Error",
                                                                    "HTTP Error",
                                                                    "HTTP error",
                                                                    "HTTPConnectionPool(",
                                                                    "HTTPSConnectionPool(",
                                                                    "Failed to obtain answer",
                                                                    "请求失败"});
    text = afterSpecialTokens(text);
    const std::string_view word = text.substr(0, text.find_first_of(" :(\n"));
    const std::string_view rest = text.substr(word.size());
    const bool isException =
        (word.ends_with("Error") || word.ends_with("Exception")) && (rest.starts_with(':') || rest.starts_with('('));
    return isException || std::ranges::any_of(errors, [&](auto start) { return text.starts_with(start); });
}

/// What a script writes where it got no answer.
bool isPlaceholder(std::string_view text)
{
    static constexpr auto nothings = std::to_array<std::string_view>({"", "None", "null", "nan", "NaN", "undefined"});
    text = afterSpecialTokens(text);
    text = text.substr(0, text.find_last_not_of(Blanks) + 1);
    // Logits that are NaN decode to token 0, which is "!" in many vocabularies.
    const bool isTokenZero = text.size() >= 4 && text.find_first_not_of('!') == std::string_view::npos;
    return isTokenZero || std::ranges::count(nothings, text) > 0 || isErrorText(text);
}

std::optional<Finding> placeholderDoubt(const OutputComparison& comparison)
{
    std::size_t repeated = 0;
    std::size_t placeholders = 0;
    std::size_t blanks = 0;
    std::size_t errors = 0;
    for (const PromptResult& prompt : comparison.prompts) {
        if (prompt.responses < 2)
            continue;
        ++repeated;
        const std::string_view reply = comparison.text(prompt.variants.front());
        if (prompt.variants.size() == 1 && isPlaceholder(reply)) {
            ++placeholders;
            blanks += reply.find_first_not_of(Blanks) == std::string_view::npos ? 1 : 0;
            errors += isErrorText(reply) ? 1 : 0;
        }
    }
    // Blanks have a finding of their own. An answer may itself be about an error, but seldom one in five.
    if ((2 * placeholders <= repeated && (errors < 3 || 5 * errors < repeated)) || 2 * blanks > repeated)
        return {};
    return Finding{Message("empty-answers/placeholders").with("count", placeholders).with("prompts", repeated),
                   Severity::Warning};
}

std::optional<Finding> oneReplyDoubt(const OutputComparison& comparison)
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

} // namespace

std::optional<Finding> stockReplyDoubt(const OutputComparison& comparison)
{
    const auto doubt = oneReplyDoubt(comparison);
    return doubt ? doubt : placeholderDoubt(comparison);
}

} // namespace lockstep
