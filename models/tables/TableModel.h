#pragma once

#include "models/document/Table.h"

#include <QAbstractTableModel>

#include <stop_token>

namespace lockstep {

/// Roles that every table model answers.
enum CellRole {
    NoteRole = Qt::UserRole, ///< small print after the text
    ToneRole,
    StrongRole, ///< of a total, or whatever else stands out
    NumberRole, ///< what a numeric cell sorts by; invalid for text
    CopyRole, ///< the text for a spreadsheet: a number unrounded, a title with its group
    ColumnIdRole, ///< of a column's header
    FirstOwnRole,
};

/// Shows a Table. A subclass for a table that is huge or editable words each cell when it is asked for.
class TableModel : public QAbstractTableModel {
public:
    explicit TableModel(Table table = {}, QObject* parent = nullptr);

    void setTable(Table table);
    /// Of a subclass it has the columns only.
    const Table& table() const { return m_table; }
    std::optional<RunId> runAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    virtual std::size_t size() const { return m_table.rows.size(); }
    virtual Cell cellAt(int row, int column) const { return m_table.rows[row][column]; }
    /// Has `setRows` change the subclass's state, and tells the views. They keep their selection if the rows are
    /// the same ones and so are the columns.
    void replace(std::vector<Table::Column> columns, bool hasSameRows, const std::function<void()>& setRows);

private:
    Table m_table;
};

QVariant cellData(const Cell& cell, int role);

struct TablePart {
    std::vector<int> rows; ///< empty for all
    std::vector<int> columns; ///< empty for all
    bool withRowTitles = false;
};

/// What a model or a proxy shows, with its column titles, as TSV or CSV.
QString tableText(const QAbstractItemModel& model, QChar separator, TablePart part = {}, std::stop_token stop = {});

} // namespace lockstep
