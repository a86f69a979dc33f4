#include "models/readers/assemble/MetricNames.h"

#include "models/readers/assemble/PatternList.h"
#include "models/run/Characters.h"
#include "models/sources/OwnJson.h"

#include <QString>

#include <set>
#include <unordered_map>

namespace lockstep {
namespace {

using Role = FieldMeaning::Role;

struct NameRule {
    FieldMeaning meaning;
    std::string defaultUnit;
    bool unitIsConvention = false;
};

struct MetricTable {
    PatternList patterns{RE2::ANCHOR_BOTH};
    std::vector<NameRule> rules;
    std::unique_ptr<RE2> evaluation;
    std::unique_ptr<RE2> gibCalledGb;

    MetricTable()
    {
        const nlohmann::json table = builtInJson("names/metrics");
        const auto expanded = [&](const nlohmann::json& value) {
            QString pattern = QString::fromStdString(patternOf(value));
            for (const auto& [word, meaning] : table.at("words").items())
                pattern.replace(QString::fromStdString('<' + word + '>'), QString::fromStdString(patternOf(meaning)));
            return pattern.toStdString();
        };
        evaluation = std::make_unique<RE2>(expanded(table.at("evaluation")));
        gibCalledGb = std::make_unique<RE2>(expanded(table.at("gibCalledGb")));
        for (const nlohmann::json& entry : table.at("rules")) {
            patterns.add(expanded(entry.at("match")));
            rules.push_back(ruleOf(entry));
        }
        patterns.compile();
    }

    static NameRule ruleOf(const nlohmann::json& entry)
    {
        static const std::map<std::string, Role> roles{
            {"step", Role::Counter}, {"epoch", Role::Epoch}, {"rank", Role::Rank}, {"ignored", Role::Ignored}};
        const std::string is = entry.at("is");
        const auto role = roles.find(is);
        FieldMeaning meaning{.reciprocal = entry.value("reciprocal", false), .score = entry.value("score", 0)};
        if (role != roles.end())
            meaning.role = role->second;
        else if (is != "own")
            meaning.metric = is;
        return {meaning, entry.value("unit", ""), entry.value("conventional", false)};
    }
};

const MetricTable& metricTable()
{
    static const MetricTable table;
    return table;
}

/// By metric and unit.
using UnitTable = std::map<std::string, std::map<std::string, double, std::less<>>, std::less<>>;

const UnitTable& unitTable()
{
    static const auto table = builtInJson("names/metrics").at("units").get<UnitTable>();
    return table;
}

MemoryKind memoryKindOf(std::string_view name)
{
    const auto has = [&](std::string_view part) { return name.find(part) != std::string_view::npos; };
    if (has("alloc"))
        return MemoryKind::Allocated;
    if (has("reserv") || has("cached"))
        return MemoryKind::Reserved;
    return has("memory_used") || has("device_mem") ? MemoryKind::Device : MemoryKind::Unstated;
}

FieldMeaning meaningByRules(std::string_view name, std::string_view unit)
{
    // verl's `lr(1e-3)` is in thousandths.
    static const RE2 scaled(R"((.+)\((1e-?\d\d?)\))");
    std::string unscaled;
    if (double scale = 1; name.ends_with(')') && RE2::FullMatch(std::string(name), scaled, &unscaled, &scale)) {
        FieldMeaning meaning = meaningOf(unscaled, unit);
        meaning.factor = scale;
        if (meaning.metric == metric::Lr)
            return meaning;
    }
    const MetricTable& table = metricTable();
    const std::string subject = normalName(std::string(name) + ' ' + std::string(unit));
    auto matches = table.patterns.matches(subject);
    if (matches.empty() && !unit.empty()) {
        matches = table.patterns.matches(normalName(name));
        // In `time 207 samples/sec` the unit says more than the name.
        const bool isRatio = unit.find('/') != std::string_view::npos || unit.find(" per ") != std::string_view::npos;
        if (isRatio && !matches.empty() && table.rules[matches.front()].meaning.metric == metric::StepTimeMs) {
            const FieldMeaning byUnit = meaningOf("speed", unit);
            return byUnit.score > 0 ? byUnit : FieldMeaning{.metric = std::string(name)};
        }
    }
    if (matches.empty())
        return {.metric = std::string(name)};

    const NameRule& rule = table.rules[matches.front()];
    FieldMeaning meaning = rule.meaning;
    if (meaning.metric.empty())
        meaning.metric = name;
    if (!rule.defaultUnit.empty()) {
        const auto stated = unitFactor(meaning.metric, subject);
        meaning.factor = stated ? *stated : unitFactor(meaning.metric, rule.defaultUnit).value_or(1);
        meaning.unitIsAssumed = !stated && !rule.unitIsConvention;
    }
    if (meaning.metric == metric::MemoryMib) {
        meaning.memoryKind = memoryKindOf(subject);
        meaning.score += static_cast<int>(MemoryKind::Unstated) - static_cast<int>(meaning.memoryKind);
        meaning.mayBeGib =
            (subject.ends_with("_gb") || subject.ends_with("_g")) && !RE2::FullMatch(subject, *table.gibCalledGb);
        meaning.factor = meaning.mayBeGib ? MibPerGb : meaning.factor;
    }
    return meaning;
}

} // namespace

std::string normalName(std::string_view name)
{
    std::string result;
    bool gap = false;
    for (const char c : name) {
        if (!isAlphanumeric(c) && !isBeyondAscii(c)) {
            gap = !result.empty();
            continue;
        }
        if (gap)
            result += '_';
        gap = false;
        result += toLower(c);
    }
    return result;
}

std::optional<double> unitFactor(std::string_view metric, std::string_view text)
{
    const auto units = unitTable().find(metric);
    if (units == unitTable().end())
        return std::nullopt;
    const std::string normal = normalName(text);
    for (std::string_view rest = normal; !rest.empty();) {
        const std::size_t gap = rest.rfind('_');
        const auto unit = units->second.find(rest.substr(gap + 1));
        if (unit != units->second.end())
            return unit->second;
        rest = rest.substr(0, gap == std::string_view::npos ? 0 : gap);
    }
    return std::nullopt;
}

FieldMeaning meaningOf(std::string_view name, std::string_view unit)
{
    // The same few names are asked about for each line template of each log.
    constexpr std::size_t MostRemembered = 10'000;
    thread_local std::unordered_map<std::string, FieldMeaning> known;
    std::string key = std::string(name).append(1, '\0').append(unit);
    if (const auto found = known.find(key); found != known.end())
        return found->second;
    if (known.size() >= MostRemembered)
        known.clear();
    return known.emplace(std::move(key), meaningByRules(name, unit)).first->second;
}

bool namesCounter(std::string_view name)
{
    return meaningOf(name).counts();
}

bool isEvaluation(std::string_view name)
{
    return RE2::FullMatch(normalName(name), *metricTable().evaluation);
}

} // namespace lockstep
