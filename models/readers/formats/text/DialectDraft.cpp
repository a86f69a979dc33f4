#include "models/readers/formats/text/DialectDraft.h"

#include "models/readers/formats/text/Dialect.h"
#include "models/readers/formats/text/Lexer.h"
#include "models/readers/formats/text/LineParts.h"
#include "models/sources/OwnJson.h"

#include <re2/re2.h>

#include <unordered_map>

namespace lockstep {
namespace {

constexpr std::size_t MostFields = 200;

nlohmann::json lineRuleOf(const DialectDraft& draft, const FieldCensus& census)
{
    if (!draft.pattern.empty())
        return {{"pattern", draft.pattern}};

    const std::string& leading = !draft.loss.empty() ? draft.loss : !draft.time.empty() ? draft.time : draft.step;
    const bool stepIsBeside = std::ranges::any_of(census.lines, [&](const auto& line) {
        return line.first.contains(leading) && line.first.contains(draft.step);
    });
    std::set<std::string> always;
    std::set<std::string> ever;
    for (const auto& [names, count] : census.lines) {
        if (!names.contains(leading) || (stepIsBeside && !names.contains(draft.step)))
            continue;
        always = ever.empty() ? names : always;
        std::erase_if(always, [&line = names](const std::string& name) { return !line.contains(name); });
        ever.insert(names.begin(), names.end());
    }
    return {{"has", always}, {"only", ever}};
}

} // namespace

FieldCensus takeCensus(std::string_view text)
{
    FieldCensus census;
    std::unordered_map<std::string, std::vector<LinePart>> known;
    std::map<std::string, std::size_t> places;
    std::string buffer;
    std::string lineTemplate;
    std::vector<Token> tokens;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size() - 1) + 1;
        const std::string_view line = cleanLine(text.substr(0, end), buffer);
        text.remove_prefix(end);
        lexLine(line, lineTemplate, tokens);
        const auto [parts, isNew] = known.try_emplace(lineTemplate);
        if (isNew)
            parts->second = partsOf(lineTemplate);
        for (const LinePart& part : parts->second) {
            std::set<std::string> names;
            for (const LineField& field : part.fields) {
                const auto [place, isFirst] = places.try_emplace(field.name, census.fields.size());
                const Token& token = tokens[field.token];
                if (isFirst)
                    census.fields.push_back({field.name, std::string(line.substr(token.begin, token.end - token.begin))
                                                             + (field.unit.empty() ? "" : " " + field.unit)});
                ++census.fields[place->second].count;
                names.insert(field.name);
            }
            ++census.lines[names];
        }
    }
    std::erase_if(census.fields, [](const FieldCensus::Field& field) { return field.count < 2 || field.name.empty(); });
    std::ranges::stable_sort(census.fields, std::greater(), &FieldCensus::Field::count);
    census.fields.resize(std::min(census.fields.size(), MostFields));
    return census;
}

std::string dialectJson(const DialectDraft& draft, const FieldCensus& census)
{
    auto fields = nlohmann::json::object();
    if (!draft.time.empty()) {
        nlohmann::json time{{"is", metric::StepTimeMs}};
        if (!draft.timeUnit.empty())
            time["unit"] = draft.timeUnit;
        if (!draft.timeTotalOf.empty())
            time["totalOf"] = draft.timeTotalOf;
        fields[draft.time] = time;
    }
    if (!draft.step.empty())
        fields[draft.step] = "step";
    if (!draft.loss.empty())
        fields[draft.loss] = metric::Loss;
    nlohmann::json root{{"format", Dialect::FormatVersion},
                        {"name", draft.name},
                        {"lines", nlohmann::json::array({lineRuleOf(draft, census)})},
                        {"fields", fields}};
    if (!draft.base.empty())
        root["extends"] = draft.base;
    return ownJsonText(root, 4) + '\n';
}

std::vector<std::string> groupNames(const std::string& pattern)
{
    const RE2 compiled(pattern, RE2::Quiet);
    std::vector<std::string> names;
    for (const auto& [index, name] : compiled.CapturingGroupNames())
        names.push_back(name);
    return names;
}

} // namespace lockstep
