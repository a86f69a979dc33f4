#pragma once

#include "models/document/tables/RunColumns.h"
#include "models/tables/TableModel.h"

#include <set>

namespace lockstep {

/// A row for each run of an evaluation. The runs of a submission, or else those of a case, are a group under a row that
/// is their heading.
class RunTableModel : public TableModel {
    Q_OBJECT

public:
    enum OwnRole {
        RunIdRole = FirstOwnRole, ///< invalid in a heading
        SubmissionRole,
        GroupRole,
        HeadingRole, ///< the title of the row's group
    };

    using TableModel::TableModel;

    /// Resets the model only when the runs or the columns are others. False if it has these already.
    bool setEvaluation(EvaluationPtr evaluation, const std::set<RunId>& running = {});
    /// The run of an index of this model, or of a proxy over it.
    static RunId runIdAt(const QModelIndex& index) { return RunId{index.data(RunIdRole).toUInt()}; }
    /// 0 for a run that belongs to none.
    static std::uint32_t submissionAt(const QModelIndex& index) { return index.data(SubmissionRole).toUInt(); }
    /// A key that outlasts the evaluation. Empty for a run that belongs to none.
    static QString groupAt(const QModelIndex& index) { return index.data(GroupRole).toString(); }
    static bool isHeading(const QModelIndex& index) { return index.isValid() && !index.data(RunIdRole).isValid(); }
    /// Invalid when the run isn't in the table.
    QModelIndex indexOf(RunId id) const;
    bool hasHeadings() const { return m_rows.size() > m_evaluation->runs.size(); }
    /// Whether the column is among the few that are shown unasked.
    bool isUsual(int column) const { return m_usual.contains(m_columns[column].id); }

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

    struct Group {
        QString key;
        Cell heading;
        std::uint32_t submission = 0;
        RunList runs;
    };
    struct Row {
        const EvaluatedRun* run = nullptr; ///< null in a heading
        std::size_t group = 0;

        RunId runId() const { return run ? run->id : RunId{}; }
    };

    /// The first has the runs that belong to none, and no heading.
    static std::vector<Group> groupsOf(const Evaluation& evaluation);

    EvaluationPtr m_evaluation = std::make_shared<Evaluation>();
    std::set<RunId> m_running;
    std::vector<Group> m_groups;
    std::vector<Row> m_rows;
    std::vector<RunColumn> m_columns;
    QStringList m_usual;
};

} // namespace lockstep
