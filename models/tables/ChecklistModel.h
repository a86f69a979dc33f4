#pragma once

#include "models/review/Evaluation.h"
#include "models/tables/Cell.h"

#include <QAbstractTableModel>

#include <array>

namespace lockstep {

/// A row for each case of one submission: matched, missing or unmatched, and what has changed since the one before.
class ChecklistModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field { CaseField, StatusField, RunField, VerdictField, DecisionField, ChangeField, FieldCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Empty if the evaluation has no such submission.
    void setSubmission(const Evaluation& evaluation, std::uint32_t id);
    /// The row's run, or the baseline of a case that is missing.
    RunId runAt(int row) const { return m_rows[row].run; }
    bool isBlank(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        RunId run{};
        std::array<Cell, FieldCount> cells;
    };

    std::vector<Row> m_rows;
    QString m_earlierName;
};

/// Its counts, as a caution if a case is missing or unmatched, or the content came before.
Cell checklistCell(const EvaluatedSubmission& submission);

} // namespace lockstep
