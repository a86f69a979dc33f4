#include "models/readers/formats/config/NameConfig.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/run/Characters.h"
#include "models/sources/OwnJson.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>

namespace lockstep {
namespace {

struct Pattern {
    std::unique_ptr<RE2> expression;
    std::vector<std::pair<std::string, std::string>> settings; ///< key, and value with \1 for a group
    bool provesLayout = false;
    bool needsLayout = false; ///< alone, mp4 is a film and ep10 an epoch
};

struct PatternMatch {
    const Pattern* pattern = nullptr;
    std::array<re2::StringPiece, 5> groups;

    std::size_t length() const { return groups[0].size(); }
};

const std::vector<Pattern>& patterns()
{
    static const auto all = [] {
        RE2::Options options;
        options.set_longest_match(true);
        std::vector<Pattern> read;
        for (const nlohmann::json& entry : builtInJson("config/names")) {
            std::string expression = entry.at("match");
            RE2::GlobalReplace(&expression, "<n>", "[-_=]?([1-9][0-9]{0,6})");
            Pattern& pattern = read.emplace_back(Pattern{std::make_unique<RE2>(expression, options),
                                                         {},
                                                         entry.value("layout", "") == "proves",
                                                         entry.value("layout", "") == "needs"});
            for (const auto& [key, form] : memberOf(entry, "sets").items())
                pattern.settings.emplace_back(key, textOf(form));
        }
        return read;
    }();
    return all;
}

bool isWordCharacter(char c)
{
    return isDigit(c) || isLower(c);
}

// The matches that fill the word at `start`, one or, as in tp1pp4dp2, several. The 0 of dp0.1 ends no word.
std::vector<PatternMatch> matchesAt(const std::string& name, std::size_t start)
{
    for (const Pattern& pattern : patterns()) {
        PatternMatch match{&pattern};
        if (!pattern.expression->Match(name, start, name.size(), RE2::ANCHOR_START, match.groups.data(),
                                       match.groups.size()))
            continue;
        const std::size_t end = start + match.length();
        if (isDigit(name[end]) || (name[end] == '.' && isDigit(name[end + 1])))
            continue;
        if (!isWordCharacter(name[end]))
            return {match};
        if (std::vector<PatternMatch> chain = matchesAt(name, end); !chain.empty()) {
            chain.insert(chain.begin(), match);
            return chain;
        }
    }
    return {};
}

Setting valueOf(const PatternMatch& match, const std::string& form)
{
    std::string text;
    match.pattern->expression->Rewrite(&text, form, match.groups.data(), match.groups.size());
    const std::size_t times = text.find('*');
    if (times == std::string::npos)
        return Setting::fromText(text, Origin::Name);
    return Setting::fromNumber(std::stod(text.substr(0, times)) * std::stod(text.substr(times + 1)), Origin::Name);
}

} // namespace

NameParts parseName(std::string_view name)
{
    constexpr std::size_t LongestName = 300;
    const std::string lower = lowered(std::string(name.substr(0, LongestName)));
    std::vector<PatternMatch> matches;
    for (std::size_t start = 0; start < lower.size(); ++start) {
        if (!isWordCharacter(lower[start]) || (start > 0 && isWordCharacter(lower[start - 1])))
            continue;
        for (const PatternMatch& match : matchesAt(lower, start)) {
            matches.push_back(match);
            start += match.length();
        }
    }
    if (std::ranges::none_of(matches, [](const PatternMatch& match) { return match.pattern->provesLayout; }))
        std::erase_if(matches, [](const PatternMatch& match) { return match.pattern->needsLayout; });

    std::string remainder = lower;
    std::map<std::string, std::vector<Setting>> stated;
    for (const PatternMatch& match : matches) {
        remainder.replace(match.groups[0].data() - lower.data(), match.length(), match.length(), '_');
        for (const auto& [key, form] : match.pattern->settings)
            stated[key].push_back(valueOf(match, form));
    }
    NameParts parts{.remainder = normalName(remainder)};
    for (auto& [key, values] : stated) {
        Setting& first = values.front();
        first.file = name;
        if (std::ranges::all_of(values, [&first](const Setting& value) { return value.sameValue(first); }))
            parts.config.set(key, first);
    }
    return parts;
}

} // namespace lockstep
