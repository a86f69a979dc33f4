#include "models/readers/formats/text/DialectDraft.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/formats/text/Dialect.h"
#include "models/readers/formats/text/Lexer.h"
#include "models/readers/formats/text/LineParts.h"
#include "models/sources/LineReader.h"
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

    std::string leading = draft.step;
    for (const std::string& name : {draft.memory, draft.rate, draft.time, draft.loss})
        leading = name.empty() ? leading : name;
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

/// The training line, then each other kind that holds a chosen figure.
nlohmann::json lineRulesOf(const DialectDraft& draft, const FieldCensus& census)
{
    nlohmann::json rules = nlohmann::json::array({lineRuleOf(draft, census)});
    const std::vector<std::string> beside = textsOf(memberOf(rules.front(), "only"));
    for (const std::string& name : {draft.time, draft.rate, draft.memory}) {
        // A line that the built-in dialect reads already keeps that one's rule.
        const bool isInherited = !draft.base.empty() && std::ranges::count(draft.misread, name) > 0;
        if (draft.pattern.empty() && !name.empty() && !isInherited && std::ranges::count(beside, name) == 0)
            rules.push_back({{"role", "extra"}, {"has", nlohmann::json::array({name})}});
    }
    return rules;
}

nlohmann::json memoryRuleOf(const DialectDraft& draft, const FieldCensus& census)
{
    const auto field = std::ranges::find(census.fields, draft.memory, &FieldCensus::Field::name);
    const FieldMeaning byName = meaningOf(draft.memory, field == census.fields.end() ? "" : field->unit);
    // Without a rule, the size of its values helps to tell a unit that the log doesn't state.
    if (draft.memoryUnit.empty() && byName.metric == metric::MemoryMib && byName.unitIsAssumed)
        return {};
    nlohmann::json rule{{"is", metric::MemoryMib}};
    if (!draft.memoryUnit.empty())
        rule["unit"] = draft.memoryUnit;
    if (const auto kind = static_cast<std::size_t>(byName.memoryKind); kind < MemoryKindNames.size())
        rule["memory"] = MemoryKindNames.at(kind);
    return rule;
}

nlohmann::json fieldsOf(const DialectDraft& draft, const FieldCensus& census)
{
    auto fields = nlohmann::json::object();
    for (const std::string& name : draft.misread) {
        if (draft.pattern.empty() && name != draft.memory)
            fields[name] = "own";
    }
    if (const nlohmann::json rule = memoryRuleOf(draft, census); !draft.memory.empty() && !rule.is_null())
        fields[draft.memory] = rule;
    if (!draft.rate.empty())
        fields[draft.rate] = draft.rateMetric.empty() ? metric::SamplesPerS : draft.rateMetric;
    if (!draft.time.empty()) {
        nlohmann::json time{{"is", metric::StepTimeMs}};
        if (!draft.timeUnit.empty())
            time["unit"] = draft.timeUnit;
        if (!draft.timeTotalOf.empty() && !census.isOfTable)
            time["totalOf"] = draft.timeTotalOf;
        fields[draft.time] = time;
    }
    if (!draft.step.empty())
        fields[draft.step] = "step";
    if (!draft.loss.empty())
        fields[draft.loss] = metric::Loss;
    return fields;
}

} // namespace

std::vector<std::string> DialectDraft::chosenFields() const
{
    std::vector<std::string> names{step, loss, time, rate, memory};
    std::erase(names, "");
    return names;
}

FieldCensus takeCensus(std::string_view text)
{
    FieldCensus census;
    std::unordered_map<std::string, std::vector<LinePart>> known;
    std::map<std::string, std::size_t> places;
    std::string buffer;
    std::string lineTemplate;
    std::vector<Token> tokens;
    for (const SourceLine& source : splitLines(text)) {
        const std::string_view line = cleanLine(source.text, buffer);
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
                    census.fields.push_back({field.name,
                                             std::string(line.substr(token.begin, token.end - token.begin))
                                                 + (field.unit.empty() ? "" : " " + field.unit),
                                             0, field.unit});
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

DialectDraft draftOf(const TextPreview& preview, const FieldCensus& census, const Dialect* own)
{
    const auto listed = [&](const std::string& name) {
        return std::ranges::count(census.fields, name, &FieldCensus::Field::name) > 0 ? name : std::string();
    };
    const auto fieldOf = [&](const char* name) {
        return preview.run.series(name) ? listed(preview.run.series(name)->sourceKey) : std::string();
    };
    const auto unitOf = [&](const std::string& name) {
        return own && own->fields.contains(normalName(name)) ? own->fields.at(normalName(name)).unit : std::string();
    };
    DialectDraft draft{.step = listed(preview.stepField),
                       .loss = fieldOf(metric::Loss),
                       .time = fieldOf(metric::StepTimeMs),
                       .timeUnit = unitOf(fieldOf(metric::StepTimeMs)),
                       .timeTotalOf = preview.timeTotalOf,
                       .memory = fieldOf(metric::MemoryMib),
                       .memoryUnit = unitOf(fieldOf(metric::MemoryMib)),
                       .base = preview.builtInDialect,
                       .priority = own ? own->priority + 1 : 0};
    for (const char* name :
         {metric::SamplesPerS, metric::SamplesPerSPerDevice, metric::TokensPerS, metric::TokensPerSPerDevice}) {
        if (draft.rate.empty() && !fieldOf(name).empty()) {
            draft.rate = fieldOf(name);
            draft.rateMetric = name;
        }
    }
    draft.misread = draft.chosenFields();
    for (const FieldCensus::Field& field : census.fields) {
        const std::string name = normalName(field.name);
        if (own && own->fields.contains(name) && own->fields.at(name).is == "own")
            draft.misread.push_back(field.name);
    }
    return draft;
}

std::string dialectJson(const DialectDraft& draft, const FieldCensus& census)
{
    nlohmann::json root{{"format", Dialect::FormatVersion}, {"name", draft.name}, {"fields", fieldsOf(draft, census)}};
    if (census.isOfTable) {
        for (const FieldCensus::Field& field : census.fields)
            root["columns"].push_back(field.name);
    } else {
        root["lines"] = lineRulesOf(draft, census);
    }
    if (draft.priority != 0)
        root["priority"] = draft.priority;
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
