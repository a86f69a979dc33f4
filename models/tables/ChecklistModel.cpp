#include "models/tables/ChecklistModel.h"

#include "models/review/ReviewText.h"
#include "models/tables/Decisions.h"
#include "models/text/MessageText.h"

namespace lockstep {
namespace {

Cell wholeInToolTip(const QString& text, Tone tone = Tone::Normal)
{
    return {.text = text, .toolTip = text, .tone = tone};
}

bool isMatched(const ChecklistItem& item)
{
    return item.status == ChecklistItem::Status::Matched;
}

} // namespace

void ChecklistModel::setSubmission(const Evaluation& evaluation, std::uint32_t id)
{
    const auto& all = evaluation.submissions;
    const auto found = std::ranges::find(all, id, [](const EvaluatedSubmission& each) { return each.submission.id; });
    const std::vector<RunColumn> columns = runColumns(evaluation);
    const auto verdict = std::ranges::find(columns, QString("verdict"), &RunColumn::id);

    beginResetModel();
    m_rows.clear();
    m_earlierName = found == all.begin() ? QString() : printable(std::prev(found)->submission.name);
    for (const ChecklistItem& item : found == all.end() ? std::vector<ChecklistItem>() : found->checklist) {
        auto& [runId, cells] = m_rows.emplace_back(Row{.run = item.run ? *item.run : *item.baseline});
        cells[StatusField] = {.text = statusText(item.status), .tone = isMatched(item) ? Tone::Normal : Tone::Caution};
        cells[ChangeField] = wholeInToolTip(changeText(item, evaluation));
        if (item.baseline)
            cells[CaseField] = wholeInToolTip(printable(evaluation.find(*item.baseline)->run->name));
        if (item.run) {
            const EvaluatedRun& run = *evaluation.find(runId);
            cells[RunField] = wholeInToolTip(printable(run.run->name));
            cells[VerdictField] = verdict->cell(run);
            cells[DecisionField] = decisionCell(run);
        }
    }
    endResetModel();
}

bool ChecklistModel::isBlank(int column) const
{
    return std::ranges::all_of(m_rows, [column](const Row& row) { return row.cells[column].text.isEmpty(); });
}

int ChecklistModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ChecklistModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FieldCount;
}

QVariant ChecklistModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() ? m_rows[index.row()].cells[index.column()].data(role) : QVariant();
}

QVariant ChecklistModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Baseline"), tr("Status"),   tr("Run"),
                       tr("Verdict"),  tr("Decision"), tr("Since %1").arg(m_earlierName)}
        .value(section);
}

Cell checklistCell(const EvaluatedSubmission& submission)
{
    const bool isInOrder = !submission.sameAs && std::ranges::all_of(submission.checklist, isMatched);
    return wholeInToolTip(checklistText(submission), isInOrder ? Tone::Dim : Tone::Caution);
}

} // namespace lockstep
