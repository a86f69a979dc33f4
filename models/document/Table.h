#pragma once

#include "models/document/Cell.h"

#include <QStringList>
#include <algorithm>
#include <functional>
#include <vector>

namespace lockstep {

/// The narrowest place that has room for a column. An extra one shows only where it is picked by its id.
enum class Priority { Sidebar, Terminal, Page, Window, Extra };

using TextFilter = std::function<QString(const QString&)>;

/// A finished table, for the window, the terminal, figures, the report and files alike.
struct Table {
    struct Column {
        QString id; ///< the same in every language and evaluation
        QString title;
        bool isNumeric = false;
        Priority priority = Priority::Sidebar;
        QString toolTip;
        QString longTitle; ///< for where there are no tooltips; a newline starts its second line
        QString group; ///< a title over this column and its neighbours

        QString fullTitle() const { return group.isEmpty() ? title : group + ": " + title; }
    };
    using Row = std::vector<Cell>;

    std::vector<Column> columns;
    std::vector<Row> rows;
    QStringList footnotes;

    /// Each of its cells tells of `run`.
    void addRow(Row row, std::optional<RunId> run);
    /// Null when there is no such column.
    Cell* find(Row& row, const QString& columnId) const;
    bool has(const QString& columnId) const { return std::ranges::count(columns, columnId, &Column::id) > 0; }

    void dropColumn(const QString& id);
    void dropEmptyColumns();
    /// Drops the columns that are empty or have no room there.
    void fit(Priority room);
    void useLongTitles();
    void filterTexts(const TextFilter& filter);
};

/// A column that can word its cell for any row, so that a long table need not be stored.
template <typename Subject>
struct ColumnOf : Table::Column {
    std::function<Cell(const Subject&)> cell;
};

/// A row for each subject. A subject that is a run or another item is what its cells tell of.
template <typename Subject, typename Subjects>
Table tabulate(const std::vector<ColumnOf<Subject>>& columns, Subjects&& subjects)
{
    Table table{.columns = {columns.begin(), columns.end()}};
    for (const Subject& subject : subjects) {
        Table::Row& row = table.rows.emplace_back();
        for (const ColumnOf<Subject>& column : columns) {
            row.push_back(column.cell(subject));
            if constexpr (requires { RunId{subject.id}; })
                row.back().run = subject.id;
        }
    }
    return table;
}

} // namespace lockstep
