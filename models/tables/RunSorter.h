#pragma once

#include "models/tables/CellSorter.h"

namespace lockstep {

/// Sorts and filters a RunTableModel, and keeps the runs of each submission under its heading.
class RunSorter : public CellSorter {
public:
    using CellSorter::CellSorter;

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
};

} // namespace lockstep
