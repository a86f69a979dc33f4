#include "models/readers/formats/json/JsonColumns.h"

#include <re2/re2.h>
#include <set>

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

using Point = JsonColumn::Point;

// TensorBoard exports [time, step, value]; others write [step, training, validation].
std::optional<Point> pointOf(const JsonValue& item)
{
    constexpr double SecondsSince1970 = 1e9;
    const std::size_t count = item.items.size();
    const JsonValue* step = nullptr;
    const JsonValue* value = nullptr;
    if (item.isArray() && (count == 2 || count == 3)) {
        step = &item.items[count == 3 && item.items[0].number > SecondsSince1970 ? 1 : 0];
        value = step + 1;
    } else if (item.isObject() && count <= 4 && std::ranges::none_of(item.items, [](const JsonValue& member) {
                   return member.isString() && !member.asNumber() && member.key.find("time") == std::string::npos;
               })) {
        for (const char* key : {"step", "iteration", "iter", "epoch", "x"})
            step = step || item[key].isNull() ? step : &item[key];
        value = item["value"].isNull() ? &item["y"] : &item["value"];
    }
    if (!step || !step->isNumber() || step->number != std::trunc(step->number) || !value->asNumber())
        return std::nullopt;
    return Point{step->number, *value->asNumber(), item.position};
}

bool readList(JsonColumn& column, const JsonValue& list)
{
    column.hasSteps = list.items.front().isArray() || list.items.front().isObject();
    for (const JsonValue& item : list.items) {
        const auto place = static_cast<Step>(&item - list.items.data());
        if (const auto point = column.hasSteps ? pointOf(item) : std::nullopt)
            column.points.push_back(*point);
        else if (const auto number = item.asNumber(); number && !column.hasSteps)
            column.points.push_back({place, *number, item.position});
        else if (!item.isNull() && &item != &list.items.back())
            return false;
    }
    return true;
}

bool readMap(JsonColumn& column, const JsonValue& map)
{
    column.hasSteps = true;
    for (const JsonValue& item : map.items) {
        const auto step = stepInKey(item.key);
        const auto number = item.asNumber();
        if (!step || (!number && !item.isNull()))
            return false;
        if (number)
            column.points.push_back({*step, *number, item.position});
    }
    std::ranges::stable_sort(column.points, {}, &Point::step);
    return true;
}

void applyGoldenRules(JsonColumn& column, const JsonValue& holder)
{
    column.isGolden = true;
    column.hasBareNan = std::ranges::any_of(
        holder["values"].items, [](const JsonValue& item) { return item.isNumber() && std::isnan(item.number); });
    if (!column.hasSteps) {
        // A start of 0 is a place in the list, and the first entry is iteration 1.
        const double start = std::max(holder["start_step"].number, 1.0);
        for (Point& point : column.points)
            point.step = start + point.step * holder["step_interval"].number;
        column.hasSteps = true;
    }
    // "nan" means not recorded, as before a resume. In a loss that has begun it may be real: see dropUnrecorded().
    const auto isNan = [](const Point& point) { return std::isnan(point.value); };
    const auto firstRecorded = std::ranges::find_if_not(column.points, isNan);
    if (!metric::isLoss(column.name))
        std::erase_if(column.points, isNan);
    else if (firstRecorded != column.points.end())
        column.points.erase(column.points.begin(), firstRecorded);
}

} // namespace

std::optional<JsonColumn> columnOf(const JsonValue& value, std::string name)
{
    const bool isHeld =
        value.isObject()
        && std::ranges::count_if(value.items, [](const JsonValue& member) { return !member.items.empty(); }) == 1
        && !value["values"].items.empty();
    const JsonValue& values = isHeld ? value["values"] : value;
    JsonColumn column{.name = std::move(name), .length = values.items.size()};
    if (values.items.empty() || !(values.isArray() ? readList(column, values) : readMap(column, values)))
        return std::nullopt;
    if (isHeld && value["step_interval"].number > 0)
        applyGoldenRules(column, value);
    return column.points.empty() ? std::nullopt : std::optional(std::move(column));
}

void dropUnrecorded(std::span<JsonColumn> columns)
{
    if (std::ranges::none_of(columns, &JsonColumn::isGolden))
        return;
    std::set<Step> recorded;
    for (const JsonColumn& column : columns) {
        for (const Point& point : column.points) {
            if (column.hasBareNan || !std::isnan(point.value))
                recorded.insert(point.step);
        }
    }
    for (JsonColumn& column : columns) {
        if (column.isGolden && !recorded.empty())
            std::erase_if(column.points, [&](const Point& point) { return !recorded.contains(point.step); });
    }
}

std::optional<Step> stepInKey(const std::string& key)
{
    static const RE2 pattern(R"((?i)(?:(?:global_)?step|iter|iteration|epoch)?[ _-]?(\d{1,15}))");
    std::int64_t step = 0;
    return RE2::FullMatch(key, pattern, &step) ? std::optional(static_cast<Step>(step)) : std::nullopt;
}

} // namespace lockstep
