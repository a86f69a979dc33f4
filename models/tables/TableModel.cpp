#include "models/tables/TableModel.h"

#include "models/document/files/TableFiles.h"

#include <algorithm>
#include <numeric>

namespace lockstep {

namespace {

void fillIfEmpty(std::vector<int>& sections, int count)
{
    if (!sections.empty())
        return;
    sections.resize(count);
    std::iota(sections.begin(), sections.end(), 0);
}

} // namespace

TableModel::TableModel(Table table, QObject* parent)
    : QAbstractTableModel(parent)
    , m_table(std::move(table))
{
}

void TableModel::setTable(Table table)
{
    replace(table.columns, false, [&] { m_table = std::move(table); });
}

void TableModel::replace(std::vector<Table::Column> columns, bool hasSameRows, const std::function<void()>& setRows)
{
    const bool isSameShape =
        hasSameRows && size() > 0
        && std::ranges::equal(columns, m_table.columns, {}, &Table::Column::id, &Table::Column::id);
    if (!isSameShape)
        beginResetModel();
    m_table.columns = std::move(columns);
    setRows();
    if (isSameShape) {
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    } else {
        endResetModel();
    }
}

std::optional<RunId> TableModel::runAt(const QModelIndex& index) const
{
    return index.isValid() ? cellAt(index.row(), index.column()).run : std::nullopt;
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    return cellData(cellAt(index.row(), index.column()), role);
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return {};
    const Table::Column& column = m_table.columns[section];
    if (role == Qt::TextAlignmentRole)
        return ((column.isNumeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    if (role == ColumnIdRole)
        return column.id;
    return cellData({.text = column.title, .toolTip = column.toolTip, .copyText = column.fullTitle()}, role);
}

QVariant cellData(const Cell& cell, int role)
{
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return cell.text;
    case Qt::AccessibleTextRole:
        return cell.fullText();
    case Qt::ToolTipRole:
        return plainToolTip(cell.toolTip);
    case NoteRole:
        return cell.note;
    case ToneRole:
        return static_cast<int>(cell.tone);
    case StrongRole:
        return cell.isStrong;
    case NumberRole:
        return cell.number ? QVariant(*cell.number) : QVariant();
    case CopyRole:
        return cell.rawText();
    default:
        return {};
    }
}

QString tableText(const QAbstractItemModel& model, QChar separator, TablePart part, std::stop_token stop)
{
    fillIfEmpty(part.rows, model.rowCount());
    fillIfEmpty(part.columns, model.columnCount());
    QString text;
    const auto addLine = [&](const QVariant& title, const auto& valueAt) {
        QStringList fields;
        if (part.withRowTitles)
            fields << title.toString();
        for (const int column : part.columns)
            fields << valueAt(column).toString();
        text += separatedLine(fields, separator);
    };
    addLine({}, [&](int column) { return model.headerData(column, Qt::Horizontal, CopyRole); });
    for (const int row : part.rows) {
        if (stop.stop_requested())
            return {};
        addLine(model.headerData(row, Qt::Vertical),
                [&](int column) { return model.index(row, column).data(CopyRole); });
    }
    return text;
}

} // namespace lockstep
