#pragma once

#include "models/tables/RunColumns.h"

#include <QAbstractTableModel>

namespace lockstep {

/// A row for each run of an evaluation.
class RunTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum OwnRole {
        RunIdRole = FirstOwnRole,
        ColumnIdRole, ///< of a column's header
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Resets the model only when the runs or the columns are others.
    void setEvaluation(EvaluationPtr evaluation);
    /// The run of an index of this model, or of a proxy over it.
    static RunId runIdAt(const QModelIndex& index) { return RunId{index.data(RunIdRole).toUInt()}; }
    /// Invalid when the run isn't in the table.
    QModelIndex indexOf(RunId id) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// The user checked or unchecked a run. The model changes with the next evaluation.
    void showRequested(lockstep::RunId id, bool shown);

private:
    QVariant alignment(int column) const;

    EvaluationPtr m_evaluation = std::make_shared<Evaluation>();
    std::vector<RunColumn> m_columns;
};

} // namespace lockstep
