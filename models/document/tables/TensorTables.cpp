#include "models/document/tables/TensorTables.h"

#include "models/review/LogFolders.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/TensorText.h"
#include "models/text/Tr.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace lockstep {

namespace {

bool isBlamedEntry(const PartComparison& part, std::size_t entry)
{
    return part.first() && part.first()->blamesCandidate() && part.first()->entry == entry;
}

Table::Row statisticsRow(const QString& slot, const QString& side, const TensorStats* tensor)
{
    const auto cell = [](std::optional<double> value) {
        return value ? Cell{.text = numberText(*value, 7), .number = value} : Cell();
    };
    if (!tensor)
        return {{slot}, dimCell(side), {}, {}, {}, {}, {}, dimCell(Tr::tr("none"))};
    return {{slot},
            dimCell(side),
            cell(tensor->norm),
            cell(tensor->max),
            cell(tensor->min),
            cell(tensor->mean),
            {printable(tensor->checksum)},
            dimCell(typeText(*tensor))};
}

/// Marks the candidate's cells that show the fault.
void markFault(const Table& table, Table::Row& row, const TensorFault& fault)
{
    using enum TensorFault::Kind;
    const auto distance = [&](auto statistic) {
        return std::abs((fault.baseline->*statistic).value_or(0) - (fault.candidate->*statistic).value_or(0));
    };
    const char* extreme = distance(&TensorStats::min) > distance(&TensorStats::max) ? "min" : "max";
    const char* column = fault.kind == Bitwise                                                    ? "checksum"
                         : fault.kind == Dtype || fault.baseline->shape != fault.candidate->shape ? "type"
                         : fault.measure == ByNorm                                                ? "norm"
                         : fault.measure == ByMean                                                ? "mean"
                                                                                                  : extreme;
    Cell& cell = *table.find(row, column);
    cell.tone = fault.blamesCandidate() ? Tone::Bad : Tone::Caution;
    cell.isStrong = true;
}

/// A library's file from its package on, and another with its folder only: the rest says where someone keeps things.
QString shortFileOf(const StackFrame& frame)
{
    const QString path = withoutUsers(printable(frame.file));
    const QString inPackage = path.section("-packages/", 1, -1);
    return inPackage.isEmpty() ? path.section(u'/', -2) : inPackage;
}

} // namespace

Cell errorCell(const PartComparison& part, std::size_t entry)
{
    const EntryPair& pair = part.entries[entry];
    const bool isBlamed = isBlamedEntry(part, entry);
    if (!pair.isJudged)
        return {.text = isBlamed ? Tr::tr("differs") : QString(), .tone = Tone::Bad};
    const TensorGap& gap = pair.worstGap();
    return {.text = errorText(gap.error),
            .toolTip = measureName(static_cast<TensorMeasure>(&gap - pair.gaps.data())),
            .number = gap.error,
            .tone = isBlamed           ? Tone::Bad
                    : gap.excess() > 1 ? Tone::Caution
                                       : Tone::Normal,
            .isStrong = isBlamed};
}

Cell limitCell(const EntryPair& entry)
{
    const double limit = entry.worstGap().limit;
    return entry.isJudged ? Cell{.text = errorText(limit), .number = limit, .tone = Tone::Dim} : Cell();
}

Table statisticsTable(const PartComparison& part, std::size_t entry)
{
    Table table{.columns = {{"tensor", Tr::tr("Tensor")},
                            {"side", Tr::tr("Run")},
                            {"norm", Tr::tr("Norm"), true},
                            {"max", Tr::tr("Max"), true},
                            {"min", Tr::tr("Min"), true},
                            {"mean", Tr::tr("Mean"), true},
                            {"checksum", Tr::tr("Checksum")},
                            {"type", Tr::tr("Type")}}};
    const EntryPair& pair = part.entries[entry];
    const auto add = [&](const std::string& slot, const TensorStats* own, const TensorStats* other) {
        table.rows.push_back(statisticsRow(printable(slot), Tr::tr("baseline"), own));
        table.rows.push_back(statisticsRow({}, Tr::tr("candidate"), other));
        if (part.first() && part.first()->candidate == other)
            markFault(table, table.rows.back(), *part.first());
    };
    using enum TensorStats::Role;
    for (const TensorStats::Role role : {Output, Input, Parameter}) {
        for (const TensorStats& tensor : pair.baseline->tensors) {
            if (tensor.role == role)
                add(tensor.slot, &tensor, pair.candidate->find(tensor.slot));
        }
    }
    for (const TensorStats& tensor : pair.candidate->tensors) {
        if (!pair.baseline->find(tensor.slot))
            add(tensor.slot, nullptr, &tensor);
    }
    const auto& others = pair.candidate->scalars;
    for (const auto& [slot, value] : pair.baseline->scalars) {
        const auto other = std::ranges::find(others, slot, [](const auto& scalar) { return scalar.first; });
        if (other == others.end() || other->second == value)
            continue;
        add(slot, nullptr, nullptr);
        table.rows.end()[-2].back() = {printable(value)};
        table.rows.back().back() = {.text = printable(other->second), .tone = Tone::Caution};
    }
    table.dropEmptyColumns();
    return table;
}

Table narrowStatisticsTable(const PartComparison& part, std::size_t entry)
{
    constexpr std::size_t FirstStatistic = 2;
    const Table wide = statisticsTable(part, entry);
    Table table{.columns = {{"tensor", Tr::tr("Tensor")},
                            {"statistic", Tr::tr("Statistic")},
                            {"baseline", Tr::tr("Baseline"), true},
                            {"candidate", Tr::tr("Candidate"), true}}};
    for (std::size_t row = 0; row < wide.rows.size(); row += 2) {
        Cell slot = wide.rows[row].front();
        for (std::size_t column = FirstStatistic; column < wide.columns.size(); ++column) {
            const Cell& own = wide.rows[row][column];
            const Cell& other = wide.rows[row + 1][column];
            if (!own.isBlank() || !other.isBlank())
                table.rows.push_back({std::exchange(slot, {}), dimCell(wide.columns[column].title), own, other});
        }
    }
    return table;
}

Table neighbourTable(const PartComparison& part, std::size_t entry)
{
    constexpr std::size_t Before = 4;
    constexpr std::size_t After = 2;
    Table table{.columns = {{"order", Tr::tr("No."), true},
                            {"entry", Tr::tr("Entry")},
                            {"measure", Tr::tr("Statistic")},
                            {"error", Tr::tr("Error"), true},
                            {"limit", Tr::tr("Limit"), true}}};
    for (std::size_t i = entry - std::min(entry, Before); i < std::min(part.entries.size(), entry + After + 1); ++i) {
        const Cell error = errorCell(part, i);
        table.rows.push_back({countCell(i + 1),
                              {.text = entryText(part.entries[i].name()), .isStrong = i == entry},
                              dimCell(error.number > 0 ? error.toolTip : QString()),
                              error,
                              error.number > 0 ? limitCell(part.entries[i]) : Cell()});
    }
    return table;
}

Table stackTable(const PartComparison& part, std::size_t entry)
{
    Table table{.columns = {{"place", Tr::tr("File")}, {"function", Tr::tr("Function")}, {"code", Tr::tr("Code")}}};
    const EntryPair& pair = part.entries[entry];
    const std::vector<StackFrame>* frames = part.candidate->stackOf(pair.candidate->name);
    if (!frames)
        frames = part.baseline->stackOf(pair.baseline->name);
    for (const StackFrame& frame : frames ? std::span(*frames) : std::span<const StackFrame>()) {
        const QString file = shortFileOf(frame);
        if (!file.startsWith("msprobe/") && !file.endsWith("nn/modules/module.py"))
            table.rows.push_back({{file + u':' + printable(frame.line)},
                                  {printable(frame.function)},
                                  dimCell(withoutUsers(printable(frame.code)))});
    }
    return table;
}

Table unsharedTable(const TensorComparison& tensors, std::size_t most)
{
    Table table{.columns = {{"side", Tr::tr("Only in")}, {"part", Tr::tr("Where")}, {"entry", Tr::tr("Entry")}}};
    std::size_t count = 0;
    const auto add = [&](bool isBaselines, const DumpPart& part, const DumpEntry* entry) {
        if (++count <= most)
            table.rows.push_back({{isBaselines ? Tr::tr("baseline") : Tr::tr("candidate")},
                                  {partText(part)},
                                  entry ? Cell{entryText(entry->name)} : dimCell(Tr::tr("all entries"))});
    };
    for (const bool isBaselines : {true, false}) {
        for (const DumpPart* part : isBaselines ? tensors.onlyInBaseline : tensors.onlyInCandidate)
            add(isBaselines, *part, nullptr);
    }
    for (const PartComparison& part : tensors.parts) {
        for (const DumpEntry* entry : part.onlyInBaseline)
            add(true, *part.baseline, entry);
        for (const DumpEntry* entry : part.onlyInCandidate)
            add(false, *part.candidate, entry);
    }
    if (count > most)
        table.footnotes
            << Tr::tr("The first %1 of %2. The JSON lists them all.").arg(countText(most), countText(count));
    return table;
}

} // namespace lockstep
