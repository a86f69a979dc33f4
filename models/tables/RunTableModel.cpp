#include "models/tables/RunTableModel.h"

#include "models/document/tables/Tables.h"
#include "models/text/MessageText.h"

#include <algorithm>

namespace lockstep {
std::vector<RunTableModel::Row> RunTableModel::rowsOf(const Evaluation& evaluation)
{
    std::vector<Row> rows;
    for (const EvaluatedRun& run : evaluation.runs) {
        const auto holdsIt = [&](const EvaluatedSubmission& each) { return each.submission.id == run.submission; };
        if (std::ranges::none_of(evaluation.submissions, holdsIt))
            rows.push_back({.run = &run});
    }
    for (const EvaluatedSubmission& submission : evaluation.submissions) {
        rows.push_back({.submission = &submission});
        for (const EvaluatedRun& run : evaluation.runs) {
            if (run.submission == submission.submission.id)
                rows.push_back({.run = &run, .submission = &submission});
        }
    }
    return rows;
}

void RunTableModel::setEvaluation(EvaluationPtr evaluation)
{
    if (evaluation == m_evaluation)
        return;
    std::vector<RunColumn> columns = runColumns(*evaluation);
    std::erase_if(columns, [&](const RunColumn& column) {
        const auto isBlank = [&](const EvaluatedRun& run) { return column.cell(run).isBlank(); };
        return column.priority > Priority::Window
               || (column.id != u"run" && std::ranges::all_of(evaluation->runs, isBlank));
    });
    std::vector<Row> rows = rowsOf(*evaluation);
    replace({columns.begin(), columns.end()}, std::ranges::equal(rows, m_rows, {}, &Row::runId, &Row::runId), [&] {
        m_evaluation = std::move(evaluation);
        m_rows = std::move(rows);
        m_columns = std::move(columns);
    });
}

QModelIndex RunTableModel::indexOf(RunId id) const
{
    return index(static_cast<int>(std::ranges::find(m_rows, id, &Row::runId) - m_rows.begin()), 0);
}

Cell RunTableModel::cellAt(int row, int column) const
{
    if (const EvaluatedRun* run = m_rows[row].run)
        return m_columns[column].cell(*run);
    if (column > 0)
        return {};
    const EvaluatedSubmission& submission = *m_rows[row].submission;
    const Cell counts = checklistCell(submission);
    return {.text = printable(submission.submission.name), .note = counts.text, .tone = counts.tone};
}

QVariant RunTableModel::data(const QModelIndex& index, int role) const
{
    const Row row = index.isValid() ? m_rows[index.row()] : Row();
    if (role == SubmissionRole)
        return row.submission ? row.submission->submission.id : 0U;
    if (row.run && role == RunIdRole)
        return static_cast<uint>(row.run->id);
    if (row.run && role == Qt::CheckStateRole && index.column() == 0)
        return row.run->shown ? Qt::Checked : Qt::Unchecked;
    return TableModel::data(index, role);
}

Qt::ItemFlags RunTableModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    if (isHeading(index))
        return index.column() == 0 ? Qt::ItemIsEnabled | Qt::ItemIsEditable : Qt::ItemFlags(Qt::ItemIsEnabled);
    return index.column() == 0 ? usual | Qt::ItemIsUserCheckable | Qt::ItemIsEditable : usual;
}

bool RunTableModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (index.column() != 0)
        return false;
    if (role == Qt::EditRole && isHeading(index))
        emit submissionNameTyped(submissionAt(index), value.toString());
    else if (role == Qt::EditRole)
        emit runNameTyped(runIdAt(index), value.toString());
    else if (role == Qt::CheckStateRole && !isHeading(index))
        emit showRequested(runIdAt(index), value.toInt() == Qt::Checked);
    else
        return false;
    return true;
}

} // namespace lockstep
