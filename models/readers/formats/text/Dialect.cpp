#include "models/readers/formats/text/Dialect.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/sources/ByteStream.h"
#include "models/sources/OwnJson.h"

#include <fmt/ranges.h>
#include <re2/re2.h>

#include <climits>
#include <cmath>

namespace lockstep {
namespace {

/// A JSON object that knows its place in the file, so that it can say which field is wrong.
class Section {
public:
    Section(const nlohmann::json& value, std::string path, const std::string& file)
        : m_object(value)
        , m_path(std::move(path))
        , m_file(file)
    {
        if (!value.is_object())
            refuse("", "{…}");
    }

    [[noreturn]] void refuse(const std::string& key, const std::string& expected) const
    {
        throw ReadError(
            Message("dialect/bad-value").with("file", m_file).with("field", pathOf(key)).with("expected", expected));
    }

    void allowOnly(std::initializer_list<std::string_view> allowed) const
    {
        for (const auto& [key, ignored] : m_object.items()) {
            if (std::ranges::find(allowed, key) == allowed.end())
                throw ReadError(Message("dialect/unknown-field").with("file", m_file).with("field", pathOf(key)));
        }
    }

    const nlohmann::json& json() const { return m_object; }
    bool has(const std::string& key) const { return m_object.contains(key); }
    Section section(const std::string& key) const { return {memberOf(m_object, key), pathOf(key), m_file}; }
    std::string text(const std::string& key) const { return textOf(typed(key, "string", "\"…\"")); }
    bool flag(const std::string& key) const { return typed(key, "boolean", "true | false") == true; }

    std::optional<double> number(const std::string& key) const
    {
        return has(key) ? std::optional(typed(key, "number", "0, 1, 2.5, …").get<double>()) : std::nullopt;
    }

    /// Zero unless it is a whole number.
    int whole(const std::string& key) const
    {
        const double value = number(key).value_or(0);
        return value == std::trunc(value) && std::abs(value) <= INT_MAX ? static_cast<int>(value) : 0;
    }

    std::vector<std::string> texts(const std::string& key) const
    {
        const nlohmann::json& list = typed(key, "array", "[\"…\"]");
        if (!std::all_of(list.begin(), list.end(), std::mem_fn(&nlohmann::json::is_string)))
            refuse(key, "[\"…\"]");
        return textsOf(list);
    }

    std::vector<Section> sections(const std::string& key) const
    {
        std::vector<Section> result;
        for (const auto& entry : typed(key, "array", "[{…}]"))
            result.emplace_back(entry, pathOf(key) + "[" + std::to_string(result.size()) + "]", m_file);
        return result;
    }

    /// The words are in the order of the enumeration.
    template <typename T>
    std::optional<T> choice(const std::string& key, std::span<const char* const> words) const
    {
        if (!has(key))
            return std::nullopt;
        const auto word = std::ranges::find(words, textOf(m_object.at(key)));
        if (word == words.end())
            refuse(key, fmt::to_string(fmt::join(words, " | ")));
        return static_cast<T>(word - words.begin());
    }

    std::shared_ptr<const RE2> compiled(const std::string& key, const std::string& pattern) const
    {
        auto result = std::make_shared<const RE2>(pattern, RE2::Quiet);
        if (!result->ok())
            throw ReadError(Message("dialect/bad-pattern")
                                .with("file", m_file)
                                .with("field", pathOf(key))
                                .with("cause", result->error()));
        return result;
    }

    std::vector<std::string> patterns(const std::string& key) const
    {
        auto result = texts(key);
        for (const std::string& pattern : result)
            compiled(key, pattern);
        return result;
    }

private:
    std::string pathOf(const std::string& key) const
    {
        return m_path.empty() || key.empty() ? m_path + key : m_path + "." + key;
    }

    /// Null if it is absent.
    const nlohmann::json& typed(const std::string& key, std::string_view type, const char* expected) const
    {
        const nlohmann::json& value = memberOf(m_object, key);
        if (has(key) && value.type_name() != type)
            refuse(key, expected);
        return value;
    }

    const nlohmann::json& m_object;
    std::string m_path;
    const std::string& m_file;
};

std::optional<Averaging> averagingOf(const Section& section)
{
    const auto kind = section.choice<Averaging::Kind>("averaging", AveragingNames);
    const int window = section.whole("window");
    return kind ? std::optional(Averaging{*kind, window}) : std::nullopt;
}

FieldRule fieldRuleOf(const Section& field)
{
    field.allowOnly({"is", "unit", "factor", "totalOf", "averaging", "window", "memory", "setting", "dividedBy"});
    FieldRule rule{
        .is = field.text("is"),
        .unit = field.text("unit"),
        .factor = field.number("factor"),
        .span = field.choice<TimeSpan>("totalOf", std::array{"step", "interval", "launch"}).value_or(TimeSpan::OneStep),
        .averaging = averagingOf(field),
        .memory = field.choice<MemoryKind>("memory", MemoryKindNames),
        .setting = field.text("setting"),
        .dividedBy = field.text("dividedBy"),
    };
    if (rule.is.empty())
        field.refuse("is", "step | epoch | loss | step_time_ms | … | own | ignored");
    if (!rule.unit.empty() && !unitFactor(rule.is, rule.unit))
        field.refuse("unit", "us | ms | s | min | it/s (step_time_ms); bytes | MiB | GiB (memory_mib)");
    return rule;
}

FieldRules fieldRulesOf(const Section& parent)
{
    FieldRules rules;
    if (!parent.has("fields"))
        return rules;
    const Section fields = parent.section("fields");
    for (const auto& [name, rule] : fields.json().items())
        rules[normalName(name)] = rule.is_string() ? FieldRule{.is = textOf(rule)} : fieldRuleOf(fields.section(name));
    return rules;
}

LineRule lineRuleOf(const Section& line)
{
    using Use = LineRule::Role;
    line.allowOnly({"role", "has", "only", "text", "pattern", "fields", "skipCount", "closed"});
    LineRule rule{
        .role = line.choice<Use>("role", std::array{"training", "extra", "ignored"}).value_or(Use::Training),
        .text = line.text("text"),
        .fields = fieldRulesOf(line),
        .skipCount = normalName(line.text("skipCount")),
        .isClosed = line.flag("closed"),
    };
    for (const std::string& name : line.texts("has"))
        rule.has.push_back(normalName(name) + (name.ends_with('*') ? "*" : ""));
    for (const std::string& name : line.texts("only"))
        rule.only.push_back(normalName(name));
    if (line.has("pattern")) {
        rule.pattern = line.compiled("pattern", line.text("pattern"));
        if (rule.pattern->NamedCapturingGroups().empty())
            line.refuse("pattern", "… (?P<loss>\\S+) …");
    } else if (rule.has.empty()) {
        line.refuse("has", "[\"…\"]");
    }
    return rule;
}

} // namespace

bool LineRule::fits(std::span<const std::string> normalNames) const
{
    const auto isAllowed = [this](const std::string& name) { return std::ranges::find(only, name) != only.end(); };
    if (!only.empty() && !std::ranges::all_of(normalNames, isAllowed))
        return false;
    return std::ranges::all_of(has, [&](std::string_view wanted) {
        return std::ranges::any_of(normalNames, [&](const std::string& name) {
            return wanted.ends_with('*') ? name.starts_with(wanted.substr(0, wanted.size() - 1)) : name == wanted;
        });
    });
}

bool Dialect::names(const std::string& field) const
{
    return fields.contains(field)
           || std::ranges::any_of(lines, [&](const LineRule& line) { return line.fields.contains(field); });
}

Dialect parseDialect(std::string_view json, const std::string& file)
{
    nlohmann::json document = parseOwnJson(json, Message("dialect/not-json").with("file", file));
    if (memberOf(document, "format") != Dialect::FormatVersion)
        throw ReadError(Message("dialect/version").with("file", file).with("supported", Dialect::FormatVersion));
    const Section root(document, "", file);
    root.allowOnly({"format", "name", "about", "framework", "priority", "stepOrigin", "totalIsLastStep", "averaging",
                    "window", "lines", "fields", "settings", "launches", "samples", "extends", "columns"});

    Dialect dialect{
        .name = root.text("name"),
        .base = root.text("extends"),
        .framework = root.text("framework"),
        .priority = root.whole("priority"),
        .totalIsLastStep = root.flag("totalIsLastStep"),
        .averaging = averagingOf(root).value_or(Averaging()),
        .fields = fieldRulesOf(root),
        .settingPatterns = root.patterns("settings"),
        .launchPatterns = root.patterns("launches"),
    };
    if (const auto origin = root.number("stepOrigin")) {
        if (*origin != 0 && *origin != 1)
            root.refuse("stepOrigin", "0 | 1");
        dialect.stepOrigin = static_cast<int>(*origin);
    }
    for (const Section& line : root.sections("lines"))
        dialect.lines.push_back(lineRuleOf(line));
    std::ranges::transform(root.texts("columns"), std::back_inserter(dialect.columns), normalName);
    if (dialect.name.empty())
        root.refuse("name", "\"…\"");
    if (dialect.lines.empty() && dialect.columns.empty())
        root.refuse("lines", "[{…}]");
    document.erase("samples");
    document.erase("about");
    dialect.json = ownJsonText(document);
    return dialect;
}

} // namespace lockstep
