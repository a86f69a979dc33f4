#include "models/readers/formats/text/Draft.h"

#include "models/readers/formats/text/Dialect.h"
#include "models/readers/formats/text/Lexer.h"
#include "models/readers/formats/text/LineParts.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <re2/re2.h>

#include <unordered_map>

namespace lockstep {
namespace {

constexpr std::size_t MostFields = 200;

QString qt(const std::string& text)
{
    return QString::fromStdString(text);
}

QJsonArray arrayOf(const std::set<std::string>& names)
{
    QJsonArray array;
    for (const std::string& name : names)
        array.append(qt(name));
    return array;
}

QJsonObject lineRuleOf(const DialectDraft& draft, const FieldCensus& census)
{
    if (!draft.pattern.empty())
        return {{"pattern", qt(draft.pattern)}};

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
    return {{"has", arrayOf(always)}, {"only", arrayOf(ever)}};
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
    QJsonObject fields;
    if (!draft.time.empty()) {
        QJsonObject time{{"is", metric::StepTimeMs}};
        if (!draft.timeUnit.empty())
            time["unit"] = qt(draft.timeUnit);
        if (!draft.timeTotalOf.empty())
            time["totalOf"] = qt(draft.timeTotalOf);
        fields[qt(draft.time)] = time;
    }
    if (!draft.step.empty())
        fields[qt(draft.step)] = "step";
    if (!draft.loss.empty())
        fields[qt(draft.loss)] = metric::Loss;
    QJsonObject root{{"format", Dialect::FormatVersion},
                     {"name", qt(draft.name)},
                     {"lines", QJsonArray{lineRuleOf(draft, census)}},
                     {"fields", fields}};
    if (!draft.base.empty())
        root["extends"] = qt(draft.base);
    return QJsonDocument(root).toJson().toStdString();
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
