#include "models/tables/RunTableModel.h"

namespace lockstep {

void RunTableModel::setEvaluation(EvaluationPtr evaluation)
{
    if (evaluation == m_evaluation)
        return;
    std::vector<RunColumn> columns = runColumns(*evaluation);
    const bool sameShape =
        !evaluation->runs.empty()
        && std::ranges::equal(evaluation->runs, m_evaluation->runs, {}, &EvaluatedRun::id, &EvaluatedRun::id)
        && std::ranges::equal(columns, m_columns, {}, &RunColumn::id, &RunColumn::id);
    if (!sameShape)
        beginResetModel();
    m_evaluation = std::move(evaluation);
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
    const auto& runs = m_evaluation->runs;
    return index(static_cast<int>(std::ranges::find(runs, id, &EvaluatedRun::id) - runs.begin()), 0);
}

int RunTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_evaluation->runs.size());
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
    const EvaluatedRun& run = m_evaluation->runs[index.row()];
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
    return index.column() == 0 ? usual | Qt::ItemIsUserCheckable : usual;
}

bool RunTableModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || index.column() != 0)
        return false;
    emit showRequested(runIdAt(index), value.toInt() == Qt::Checked);
    return true;
}

} // namespace lockstep
