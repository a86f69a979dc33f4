#include "models/tables/Sheet.h"

namespace lockstep {

void Sheet::dropEmptyColumns()
{
    for (auto column = std::ssize(columns) - 1; column >= 0; --column) {
        if (std::ranges::any_of(rows, [&](const auto& row) { return !row[column].text.isEmpty(); }))
            continue;
        columns.erase(columns.begin() + column);
        for (auto& row : rows)
            row.erase(row.begin() + column);
    }
}

SheetModel::SheetModel(Titles titles, Sheet sheet)
    : m_titles(titles)
    , m_sheet(std::move(sheet))
{
}

void SheetModel::setSheet(Sheet sheet)
{
    beginResetModel();
    m_sheet = std::move(sheet);
    endResetModel();
}

std::optional<RunId> SheetModel::runAt(const QModelIndex& index) const
{
    return index.isValid() ? m_sheet.rows[index.row()][index.column()].run : std::nullopt;
}

int SheetModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_sheet.rows.size());
}

int SheetModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_sheet.columns.size());
}

QVariant SheetModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    return role == Qt::TextAlignmentRole ? alignment(index.column())
                                         : m_sheet.rows[index.row()][index.column()].data(role);
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return {};
    const Sheet::Column& column = m_sheet.columns[section];
    if (role == Qt::DisplayRole)
        return m_titles == Titles::Short ? column.title : column.fullTitle();
    if (role == GroupRole)
        return column.group;
    return role == Qt::TextAlignmentRole ? alignment(section) : QVariant();
}

QVariant SheetModel::alignment(int column) const
{
    return ((m_sheet.columns[column].isNumeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

} // namespace lockstep
