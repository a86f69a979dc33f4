#include "models/readers/formats/table/Headerless.h"

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

using Cells = std::vector<std::string_view>;

std::optional<double> numberIn(std::string_view cell)
{
    auto number = writtenNumber(cell);
    number = number ? number : writtenNumber(cell, DecimalMark::Comma);
    return number && number->unit.empty() ? std::optional(number->value) : std::nullopt;
}

bool isWhole(std::string_view cell)
{
    const auto number = numberIn(cell);
    return number && *number == std::trunc(*number);
}

bool isAllNumbers(const Cells& row)
{
    return !row.empty() && std::ranges::all_of(row, [](std::string_view cell) { return numberIn(cell).has_value(); });
}

template <typename Predicate>
bool mostly(std::span<const Cells> rows, Predicate holds)
{
    return std::ranges::count_if(rows, holds) * 10 >= std::ssize(rows) * 8;
}

bool isMlflowRow(const Cells& row)
{
    constexpr double MillisecondsSince1970 = 1e12;
    return (row.size() == 2 || row.size() == 3 || row.size() == 5) && isWhole(row[0])
           && numberIn(row[0]) > MillisecondsSince1970 && numberIn(row[1]) && (row.size() == 2 || isWhole(row[2]));
}

// Without a header, memory.used is known only as the last column in MiB, as in "total, free, used".
bool nameMemoryColumn(TableShape& shape, std::span<const Cells> rows)
{
    const auto isMemory = [](std::string_view cell) { return cell.ends_with(" MiB") && writtenNumber(cell); };
    const Cells& first = rows.front();
    const std::size_t end = first.rend() - std::find_if(first.rbegin(), first.rend(), isMemory);
    if (end == 0
        || !mostly(rows, [&](const Cells& row) { return row.size() == first.size() && isMemory(row[end - 1]); }))
        return false;
    std::size_t used = end - 1;
    // In "used, total" the last is the larger and never changes.
    if (used > 0 && isMemory(first[used - 1]) && (used < 2 || !isMemory(first[used - 2]))
        && std::ranges::all_of(rows, [&](const Cells& row) { return row.size() < end || row[used] == first[used]; })
        && writtenNumber(first[used])->value > writtenNumber(first[used - 1])->value)
        --used;
    // In "used, free" the first starts as the smaller, and grows while the other shrinks.
    const auto sizeIn = [](const Cells& row, std::size_t column) {
        const auto size = column < row.size() ? writtenNumber(row[column]) : std::nullopt;
        return size ? size->value : std::nan("");
    };
    if (used > 0 && isMemory(first[used - 1]) && sizeIn(first, used - 1) < sizeIn(first, used)
        && sizeIn(rows.back(), used - 1) > sizeIn(first, used - 1) && sizeIn(rows.back(), used) < sizeIn(first, used))
        --used;
    shape.columns.resize(first.size());
    shape.columns[used].name = "memory.used [MiB]";
    return true;
}

bool countsSteps(std::span<const Cells> rows, std::size_t column)
{
    std::size_t rises = 0;
    for (std::size_t index = 1; index < rows.size(); ++index)
        rises += rows[index].size() > column && rows[index - 1].size() > column
                 && numberIn(rows[index][column]) > numberIn(rows[index - 1][column]);
    return rises * 10 >= (rows.size() - 1) * 7
           && mostly(rows, [column](const Cells& row) { return row.size() > column && isWhole(row[column]); });
}

// The names of the columns before the values. An epoch stays the same while the step beside it rises.
std::optional<std::vector<std::string>> countersOf(std::span<const Cells> rows)
{
    const std::size_t width = rows.front().size();
    if (width == 1)
        return std::vector<std::string>();
    if (countsSteps(rows, 0))
        return std::vector<std::string>{"step"};
    const auto startsWhole = [](const Cells& row) { return !row.empty() && isWhole(row[0]); };
    if (width > 2 && countsSteps(rows, 1) && mostly(rows, startsWhole))
        return std::vector<std::string>{"epoch", "step"};
    return std::nullopt;
}

} // namespace

std::optional<std::size_t> nameHeaderlessColumns(TableShape& shape, std::span<const Cells> rows, std::string_view path)
{
    if (rows.empty())
        return std::nullopt;
    if (shape.delimiter == ',' && nameMemoryColumn(shape, rows))
        return 0;
    if (shape.delimiter == ' ' && mostly(rows, isMlflowRow)) {
        const auto parts = mlflowPath(path);
        shape.format = "mlflow";
        shape.valueName = parts ? ValueName{parts->key} : valueNameFor(path);
        // A metric that is logged without a step gets 0 each time.
        const auto isAtZero = [](const Cells& row) { return row.size() < 3 || row[2] == "0"; };
        const bool hasSteps = rows.size() == 1 || !std::ranges::all_of(rows, isAtZero);
        shape.columns = {{}, {shape.valueName.name}, {hasSteps ? "step" : ""}, {}, {}};
        return 0;
    }
    constexpr std::size_t MostTitleRows = 5;
    const std::size_t titles = std::ranges::find_if(rows, isAllNumbers) - rows.begin();
    rows = rows.subspan(titles);
    if (titles > MostTitleRows || rows.size() < 2)
        return std::nullopt;
    const std::size_t width = rows.front().size();
    const auto counters = countersOf(rows);
    if (!counters)
        return std::nullopt;
    const std::size_t valueColumn = counters->size();
    const auto hasFraction = [&](const Cells& row) { return row.size() == width && !isWhole(row[valueColumn]); };
    if (!mostly(rows, [&](const Cells& row) { return row.size() == width && isAllNumbers(row); })
        || std::ranges::none_of(rows, hasFraction))
        return std::nullopt;
    shape.format = "columns";
    shape.valueName = valueNameFor(path);
    shape.valueName.isGuess = shape.valueName.isGuess || width > 2;
    for (std::size_t column = 0; column < width; ++column) {
        shape.columns.push_back({column < valueColumn    ? (*counters)[column]
                                 : column == valueColumn ? shape.valueName.name
                                                         : "column " + std::to_string(column + 1)});
    }
    return titles;
}

} // namespace lockstep
