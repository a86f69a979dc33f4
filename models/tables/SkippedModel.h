#pragma once

#include "models/readers/Loader.h"

#include <QAbstractTableModel>

namespace lockstep {

/// The files that gave no run, and why. Those that the user should hear of come first.
class SkippedModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field { FileField, ReasonField, FieldCount };

    explicit SkippedModel(std::vector<Skipped> files, QObject* parent = nullptr);

    const Skipped& at(int row) const { return m_files[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Skipped> m_files;
};

} // namespace lockstep
