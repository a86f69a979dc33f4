#include "models/readers/records/Layouts.h"

#include "models/readers/json/JsonValue.h"

#include <algorithm>
#include <set>

namespace lockstep {
namespace {

Averaging averagingOf(const JsonValue& entry)
{
    using enum Averaging::Kind;
    static const std::map<std::string_view, Averaging::Kind> kinds{{"", Unknown},
                                                                   {"single-step", SingleStep},
                                                                   {"interval-mean", IntervalMean},
                                                                   {"window-mean", WindowMean},
                                                                   {"window-median", WindowMedian},
                                                                   {"running-mean", RunningMean}};
    return {kinds.at(entry["averaging"].text), static_cast<int>(entry["window"].number)};
}

std::optional<FieldMeaning> meaningFrom(const JsonValue& entry)
{
    using enum MemoryKind;
    static const std::map<std::string_view, MemoryKind> kinds{
        {"", Unstated}, {"allocated", Allocated}, {"reserved", Reserved}, {"device", Device}};
    constexpr int AboveAnyGuess = 10'000;
    const std::string& is = entry["is"].text;
    if (is.empty())
        return std::nullopt;
    return FieldMeaning{.role = is == "step" ? FieldMeaning::Role::Counter : FieldMeaning::Role::Metric,
                        .metric = is,
                        .factor = entry["factor"].isNumber() ? entry["factor"].number : 1,
                        .reciprocal = entry["reciprocal"].isTrue(),
                        .memoryKind = kinds.at(entry["memory"].text),
                        .score = AboveAnyGuess};
}

KnownLayout layoutFrom(const JsonValue& entry)
{
    KnownLayout layout{.name = entry["name"].text,
                       .containers = entry["in"].texts(),
                       .marks = entry["marks"].texts(),
                       .lossAveraging = averagingOf(entry["loss"]),
                       .plannedStepsField = entry["plannedSteps"].text};
    if (entry["stepOrigin"].isNumber())
        layout.stepOrigin = static_cast<int>(entry["stepOrigin"].number);
    for (const JsonValue& field : entry["fields"].items)
        layout.fields[field.key] = {meaningFrom(field), averagingOf(field)};
    for (const std::string& name : entry["ignored"].texts())
        layout.fields[name].meaning = FieldMeaning{.role = FieldMeaning::Role::Ignored};
    return layout;
}

const std::vector<KnownLayout>& layouts()
{
    static const auto all = [] {
        std::vector<KnownLayout> read;
        for (const JsonValue& entry : bundledJson(":/layouts.json").items)
            read.push_back(layoutFrom(entry));
        return read;
    }();
    return all;
}

} // namespace

const KnownLayout* layoutNamed(std::string_view name)
{
    const auto found = std::ranges::find(layouts(), name, &KnownLayout::name);
    return found == layouts().end() ? nullptr : &*found;
}

const KnownLayout* layoutWith(std::string_view container, std::span<const std::string> fieldNames)
{
    std::set<std::string> names;
    for (const std::string& name : fieldNames)
        names.insert(normalName(name));
    const auto found = std::ranges::find_if(layouts(), [&](const KnownLayout& layout) {
        return std::ranges::count(layout.containers, container) > 0
               && std::ranges::all_of(layout.marks, [&](const std::string& mark) { return names.contains(mark); });
    });
    return found == layouts().end() ? nullptr : &*found;
}

} // namespace lockstep
