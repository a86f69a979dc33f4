#include "models/tables/RunTableModel.h"

#include "models/tables/ChecklistModel.h"
#include "models/text/MessageText.h"

namespace lockstep {
namespace {

Cell headingCell(const EvaluatedSubmission& submission)
{
    const Cell counts = checklistCell(submission);
    return {.text = printable(submission.submission.name), .note = counts.text, .tone = counts.tone};
}

} // namespace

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
    std::vector<Row> rows = rowsOf(*evaluation);
    const bool sameShape = !evaluation->runs.empty() && std::ranges::equal(rows, m_rows, {}, &Row::runId, &Row::runId)
                           && std::ranges::equal(columns, m_columns, {}, &RunColumn::id, &RunColumn::id);
    if (!sameShape)
        beginResetModel();
    m_evaluation = std::move(evaluation);
    m_rows = std::move(rows);
    m_columns = std::move(columns);
    if (sameShape) {
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    } else {
        endResetModel();
    }
}

QModelIndex RunTableModel::indexOf(RunId id) const
{
    return index(static_cast<int>(std::ranges::find(m_rows, id, &Row::runId) - m_rows.begin()), 0);
}

int RunTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RunTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant RunTableModel::alignment(int column) const
{
    return ((m_columns[column].isNumeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

QVariant RunTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = m_rows[index.row()];
    if (role == SubmissionRole)
        return row.submission ? row.submission->submission.id : 0U;
    if (role == Qt::EditRole)
        role = Qt::DisplayRole;
    if (!row.run)
        return (index.column() == 0 ? headingCell(*row.submission) : Cell{}).data(role);
    const EvaluatedRun& run = *row.run;
    if (role == RunIdRole)
        return static_cast<uint>(run.id);
    if (role == Qt::TextAlignmentRole)
        return alignment(index.column());
    if (role == Qt::CheckStateRole)
        return index.column() == 0 ? QVariant(run.shown ? Qt::Checked : Qt::Unchecked) : QVariant();
    return m_columns[index.column()].cell(run).data(role);
}

QVariant RunTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return m_columns[section].title;
    case Qt::ToolTipRole:
        return plainToolTip(m_columns[section].toolTip);
    case Qt::TextAlignmentRole:
        return alignment(section);
    case ColumnIdRole:
        return m_columns[section].id;
    default:
        return {};
    }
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
