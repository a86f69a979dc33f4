#pragma once

#include "models/analysis/tensors/TensorComparison.h"

#include <QAbstractItemModel>
#include <memory>
#include <vector>

namespace lockstep {

/// The entries of one step and rank, each under the module that called it, with their errors and limits.
class EntryTreeModel : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    /// It may be null.
    void setPart(std::shared_ptr<const PartComparison> part);
    QModelIndex indexOf(std::size_t entry, int column = 0) const;
    static std::size_t entryAt(const QModelIndex& index) { return index.internalId(); }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 3; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const std::vector<std::size_t>& childrenOf(const QModelIndex& parent) const;

    std::shared_ptr<const PartComparison> m_part;
    std::vector<std::vector<std::size_t>> m_children{1}; ///< of each entry, and then of the root
};

} // namespace lockstep
