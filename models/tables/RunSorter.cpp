#include "models/tables/RunSorter.h"

#include "models/tables/RunTableModel.h"

namespace lockstep {

bool RunSorter::lessThan(const QModelIndex& left, const QModelIndex& right) const
{
    if (RunTableModel::submissionAt(left) != RunTableModel::submissionAt(right) || RunTableModel::isHeading(left)
        || RunTableModel::isHeading(right))
        return sortOrder() == Qt::AscendingOrder ? left.row() < right.row() : left.row() > right.row();
    return CellSorter::lessThan(left, right);
}

bool RunSorter::filterAcceptsRow(int row, const QModelIndex& parent) const
{
    const QModelIndex first = sourceModel()->index(row, 0, parent);
    if (!RunTableModel::isHeading(first))
        return CellSorter::filterAcceptsRow(row, parent);
    for (QModelIndex member = first.siblingAtRow(row + 1); member.isValid() && !RunTableModel::isHeading(member);
         member = member.siblingAtRow(member.row() + 1)) {
        if (CellSorter::filterAcceptsRow(member.row(), parent))
            return true;
    }
    return false;
}

} // namespace lockstep
