#include "models/document/Table.h"

namespace lockstep {

namespace {

void dropColumnsIf(Table& table, const auto& isUnwanted)
{
    for (auto column = std::ssize(table.columns) - 1; column >= 0; --column) {
        if (!isUnwanted(column))
            continue;
        table.columns.erase(table.columns.begin() + column);
        for (Table::Row& row : table.rows)
            row.erase(row.begin() + column);
    }
}

} // namespace

void Table::addRow(Row row, std::optional<RunId> run)
{
    for (Cell& cell : rows.emplace_back(std::move(row)))
        cell.run = run;
}

Cell* Table::find(Row& row, const QString& columnId) const
{
    const auto column = std::ranges::find(columns, columnId, &Column::id);
    return column == columns.end() ? nullptr : &row[column - columns.begin()];
}

void Table::dropColumn(const QString& id)
{
    dropColumnsIf(*this, [&](auto column) { return columns[column].id == id; });
}

void Table::dropEmptyColumns()
{
    dropColumnsIf(*this, [&](auto column) {
        return std::ranges::all_of(rows, [&](const Row& row) { return row[column].isBlank(); });
    });
}

void Table::fit(Priority room)
{
    dropColumnsIf(*this, [&](auto column) { return columns[column].priority > room; });
    dropEmptyColumns();
}

void Table::useLongTitles()
{
    for (Column& column : columns)
        column.title = column.longTitle.isEmpty() ? column.title : column.longTitle;
}

void Table::filterTexts(const TextFilter& filter)
{
    const auto apply = [&](auto&... texts) { ((texts = filter(texts)), ...); };
    for (Column& column : columns)
        apply(column.group, column.title);
    for (Row& row : rows) {
        for (Cell& cell : row)
            apply(cell.text, cell.note, cell.copyText);
    }
    std::ranges::for_each(footnotes, apply);
}

} // namespace lockstep
