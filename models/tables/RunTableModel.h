#pragma once

#include "models/document/tables/RunColumns.h"
#include "models/tables/TableModel.h"

namespace lockstep {

/// A row for each run of an evaluation. The runs of a submission come together, under a row that is their heading.
class RunTableModel : public TableModel {
    Q_OBJECT

public:
    enum OwnRole {
        RunIdRole = FirstOwnRole, ///< invalid in a heading
        SubmissionRole,

    };

    using TableModel::TableModel;

    /// Resets the model only when the runs or the columns are others.
    void setEvaluation(EvaluationPtr evaluation);
    /// The run of an index of this model, or of a proxy over it.
    static RunId runIdAt(const QModelIndex& index) { return RunId{index.data(RunIdRole).toUInt()}; }
    /// 0 for a run that belongs to none.
    static std::uint32_t submissionAt(const QModelIndex& index) { return index.data(SubmissionRole).toUInt(); }
    static bool isHeading(const QModelIndex& index) { return index.isValid() && !index.data(RunIdRole).isValid(); }
    /// Invalid when the run isn't in the table.
    QModelIndex indexOf(RunId id) const;

    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// The user checked or unchecked a run. The model changes with the next evaluation.
    void showRequested(lockstep::RunId id, bool shown);
    void runNameTyped(lockstep::RunId id, const QString& name);
    void submissionNameTyped(std::uint32_t id, const QString& name);

private:
    std::size_t size() const override { return m_rows.size(); }
    Cell cellAt(int row, int column) const override;

    struct Row {
        const EvaluatedRun* run = nullptr; ///< null in a heading
        const EvaluatedSubmission* submission = nullptr;

        RunId runId() const { return run ? run->id : RunId{}; }
    };

    static std::vector<Row> rowsOf(const Evaluation& evaluation);

    EvaluationPtr m_evaluation = std::make_shared<Evaluation>();
    std::vector<Row> m_rows;
    std::vector<RunColumn> m_columns;
};

} // namespace lockstep
