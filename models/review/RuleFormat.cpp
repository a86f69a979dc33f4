#include "models/review/RuleFile.h"
#include "models/run/Ranges.h"
#include "models/sources/ByteStream.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <functional>

namespace lockstep {
namespace {

using Json = nlohmann::ordered_json;

constexpr int FormatVersion = 1;
// In the order of their enumerations.
constexpr auto StatisticNames =
    std::to_array<std::string_view>({"every-step", "first-step", "last-step", "mean-abs-delta", "mean", "median",
                                     "peak-memory", "speedup", "window-means"});
constexpr auto SideNames = std::to_array<std::string_view>({"both", "above", "below"});

/// One object of the file. A misspelt field would silently loosen a rule, so each must be asked for.
class Fields {
public:
    Fields(const Json& json, std::string path)
        : m_json(json)
        , m_path(std::move(path))
    {
        if (!json.is_object())
            throw ReadError(Message("rule/not-object").with("field", m_path.empty() ? "{…}" : m_path));
    }

    const Json* find(const char* key)
    {
        m_known.emplace_back(key);
        const auto found = m_json.find(key);
        return found == m_json.end() ? nullptr : &*found;
    }

    std::string pathOf(const std::string& key) const { return m_path.empty() ? key : m_path + '.' + key; }
    [[noreturn]] void refuse(Message message, const std::string& key) const
    {
        throw ReadError(std::move(message).with("field", pathOf(key)));
    }

    std::string text(const char* key)
    {
        return get<std::string>(key, &Json::is_string, Message("rule/not-text")).value_or("");
    }
    bool flag(const char* key) { return get<bool>(key, &Json::is_boolean, Message("rule/not-switch")) == true; }
    std::optional<double> number(const char* key) { return get<double>(key, isAmount, Message("rule/not-number")); }
    std::optional<std::size_t> count(const char* key)
    {
        return get<std::size_t>(key, &Json::is_number_unsigned, Message("rule/not-count"));
    }

    std::optional<double> fraction(const char* key)
    {
        const Json* value = find(key);
        if (!value)
            return {};
        const auto parsed =
            parseFraction(QString::fromStdString(value->is_string() ? value->get<std::string>() : value->dump()));
        if (!parsed)
            refuse(Message("rule/not-fraction"), key);
        return parsed;
    }

    template <typename Enum, typename Names>
    Enum choice(const char* key, const Names& names)
    {
        const std::string name = text(key);
        const auto found = m_json.contains(key) ? std::ranges::find(names, name) : names.begin();
        if (found == names.end())
            refuse(Message("rule/not-choice").with("known", joinedWith(names, ", ")), key);
        return static_cast<Enum>(found - names.begin());
    }

    void refuseOthers() const
    {
        for (const auto& [key, value] : m_json.items()) {
            if (!findIn(m_known, key))
                refuse(Message("rule/unknown-field").with("known", joinedWith(m_known, ", ")), key);
        }
    }

private:
    static bool isAmount(const Json& value) { return value.is_number() && value.get<double>() >= 0; }

    template <typename T, typename Test>
    std::optional<T> get(const char* key, Test fits, Message otherwise)
    {
        const Json* value = find(key);
        if (value && !std::invoke(fits, *value))
            refuse(std::move(otherwise), key);
        return value ? std::optional(value->get<T>()) : std::nullopt;
    }

    const Json& m_json;
    std::string m_path;
    std::vector<std::string> m_known;
};

Window readWindow(const Json& json, const std::string& path)
{
    Fields fields(json, path);
    const Window window{fields.number("from"), fields.number("to"), fields.count("last")};
    fields.refuseOthers();
    if (window.first && window.last && *window.last < *window.first)
        throw ReadError(Message("rule/backwards").with("field", path));
    return window;
}

Allowance readAllowance(const Json& json, const std::string& path)
{
    Fields fields(json, path);
    Allowance allowance{.fraction = std::min(fields.fraction("fraction").value_or(0), 1.0),
                        .least = fields.count("least").value_or(0)};
    allowance.most = fields.count("most").value_or(allowance.fraction > 0 ? Allowance::Unlimited : allowance.least);
    fields.refuseOthers();
    return allowance;
}

Check readCheck(const Json& json, const std::string& path)
{
    Fields fields(json, path);
    Check check{.metric = fields.text("metric"), .statistic = fields.choice<Statistic>("statistic", StatisticNames)};
    const auto abs = fields.number("abs");
    const auto rel = fields.fraction("rel");
    check.tolerance = {abs.value_or(0), rel.value_or(0)};
    check.absForLossesOnly = fields.flag("abs_for_losses_only");
    check.noiseFactor = fields.number("noise").value_or(0);
    check.side = fields.choice<Side>("side", SideNames);
    const auto ratio = fields.number("ratio");
    if (const Json* window = fields.find("window"))
        check.window = readWindow(*window, fields.pathOf("window"));
    if (const Json* allowance = fields.find("allowance"))
        check.allowance = readAllowance(*allowance, fields.pathOf("allowance"));
    check.skipRecords = fields.count("skip_records").value_or(0);
    check.appliesUpToSteps = fields.number("runs_up_to");
    check.appliesAboveSteps = fields.number("runs_over");
    check.onlyIfLogged = fields.flag("only_if_logged");
    check.isOfEachRank = fields.flag("each_rank");
    check.margin = fields.text("margin");
    fields.refuseOthers();

    if (ratio && readsSeries(check))
        fields.refuse(Message("rule/misplaced-ratio"), "ratio");
    if (!readsSeries(check) && !ratio && !rel)
        fields.refuse(Message("rule/missing-field"), "ratio");
    if (ratio) {
        const Check gate =
            check.statistic == Statistic::Speedup ? Check::minSpeedup(*ratio) : Check::maxMemoryRatio(*ratio);
        check.tolerance = gate.tolerance;
        check.side = gate.side;
    } else if (!abs && !rel && check.noiseFactor == 0) {
        throw ReadError(Message("rule/no-tolerance").with("field", path));
    }
    return check;
}

Rule readRule(const Json& json)
{
    Fields fields(json, {});
    if (const std::size_t version = fields.count("version").value_or(FormatVersion); version > FormatVersion)
        throw ReadError(Message("rule/newer").with("version", version));
    Rule rule{.name = fields.text("name"), .description = fields.text("description"), .source = fields.text("source")};
    const Json* checks = fields.find("checks");
    if (const Json* markers = fields.find("markers")) {
        if (!markers->is_array())
            fields.refuse(Message("rule/not-list"), "markers");
        if (!std::ranges::all_of(*markers, &Json::is_string))
            fields.refuse(Message("rule/not-text"), "markers[]");
        rule.markers = markers->get<std::vector<std::string>>();
    }
    fields.refuseOthers();
    if (!checks || !checks->is_array())
        fields.refuse(checks ? Message("rule/not-list") : Message("rule/missing-field"), "checks");
    for (std::size_t i = 0; i < checks->size(); ++i)
        rule.checks.push_back(readCheck((*checks)[i], "checks[" + std::to_string(i) + ']'));
    return rule;
}

Json plainNumber(double value)
{
    return value == std::trunc(value) && std::abs(value) < 1e15 ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

/// A bare number of 1 or more is refused as a likely slip for a percentage.
Json fractionJson(double value)
{
    return value < 1 ? Json(value) : Json(QString::number(value * 100, 'g', 15).toStdString() + '%');
}

Json checkJson(const Check& check)
{
    Json json;
    const auto put = [&json](const char* pointer, bool isSet, const Json& value) {
        if (isSet)
            json[Json::json_pointer(pointer)] = value;
    };
    const auto putStep = [&put](const char* pointer, std::optional<Step> step) {
        put(pointer, step.has_value(), plainNumber(step.value_or(0)));
    };
    const Tolerance tolerance = check.tolerance;
    const bool isGate = check.statistic == Statistic::Speedup || (!readsSeries(check) && check.side == Side::Above);
    put("/metric", !check.metric.empty(), check.metric);
    put("/statistic", true, StatisticNames[static_cast<std::size_t>(check.statistic)]);
    put("/ratio", isGate,
        std::round((check.statistic == Statistic::Speedup ? 1 - tolerance.rel : 1 + tolerance.rel) * 1e12) / 1e12);
    put("/abs", readsSeries(check) && (tolerance.abs > 0 || (tolerance.rel == 0 && check.noiseFactor == 0)),
        tolerance.abs);
    put("/rel", !isGate && (tolerance.rel > 0 || !readsSeries(check)), fractionJson(tolerance.rel));
    put("/abs_for_losses_only", check.absForLossesOnly, true);
    put("/noise", check.noiseFactor > 0, check.noiseFactor);
    put("/side", !isGate && check.side != Side::Both, SideNames[static_cast<std::size_t>(check.side)]);
    putStep("/window/from", check.window.first);
    putStep("/window/to", check.window.last);
    put("/window/last", check.window.lastCount.has_value(), check.window.lastCount.value_or(0));
    put("/allowance/fraction", check.allowance.fraction > 0, fractionJson(check.allowance.fraction));
    put("/allowance/least", check.allowance.least > 0, check.allowance.least);
    put("/allowance/most", check.allowance != Allowance{} && check.allowance.most != Allowance::Unlimited,
        check.allowance.most);
    put("/skip_records", check.skipRecords > 0, check.skipRecords);
    putStep("/runs_up_to", check.appliesUpToSteps);
    putStep("/runs_over", check.appliesAboveSteps);
    put("/only_if_logged", check.onlyIfLogged, true);
    put("/each_rank", check.isOfEachRank, true);
    put("/margin", !check.margin.empty(), check.margin);
    return json;
}

} // namespace

std::optional<double> parseFraction(QString text)
{
    text = text.trimmed();
    const bool isPercent = text.endsWith(u'%') || text.endsWith(u'％');
    bool isNumber = false;
    const double number = (isPercent ? text.chopped(1) : text).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number) || number < 0 || (!isPercent && number >= 1))
        return {};
    return isPercent ? number / 100 : number;
}

RuleOrProblem parseRule(std::string_view json, const std::string& fileName)
{
    try {
        return readRule(Json::parse(json));
    } catch (const ReadError& error) {
        return Message(error.message()).with("file", fileName);
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        return Message("rule/not-json").with("file", fileName).with("cause", cause.substr(cause.find("] ") + 2));
    }
}

std::string ruleToJson(const Rule& rule)
{
    Json json{{"version", FormatVersion}, {"name", rule.name}};
    if (!rule.description.empty())
        json["description"] = rule.description;
    if (!rule.source.empty())
        json["source"] = rule.source;
    if (!rule.markers.empty())
        json["markers"] = rule.markers;
    json["checks"] = Json::array();
    for (const Check& check : rule.checks)
        json["checks"].push_back(checkJson(check));
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace lockstep
