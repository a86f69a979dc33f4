#include "models/tables/RunTableModel.h"

#include "models/document/tables/Tables.h"
#include "models/review/study/Study.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"

#include <algorithm>

namespace lockstep {
namespace {

/// With the gravest verdict among its runs as its note.
Cell caseHeading(const std::string& name, const RunList& runs)
{
    std::multiset<Verdict> verdicts;
    for (const EvaluatedRun* run : runs) {
        if (run->role == Role::Candidate && run->comparison)
            verdicts.insert(run->comparison->verdict);
    }
    Cell heading{.text = printable(name), .toolTip = printable(name)};
    for (const Verdict verdict : {Verdict::Pass, Verdict::Inconclusive, Verdict::Fail}) {
        const std::size_t count = verdicts.count(verdict);
        if (count == 0)
            continue;
        heading.tone = toneOf(verdict);
        heading.note = verdictCell(verdict).text;
        if (count < verdicts.size())
            heading.note = Tr::tr("%1, %2 of %3").arg(heading.note).arg(count).arg(verdicts.size());
    }
    return heading;
}

/// One measure of throughput stands for all. Runs with nothing on speed or memory show how far they differ instead.
QStringList usualColumns(const std::vector<RunColumn>& columns, const Evaluation& evaluation)
{
    const auto filled = [&](const char* id) {
        const auto column = std::ranges::find(columns, QString(id), &RunColumn::id);
        return std::ranges::count_if(evaluation.runs, [&](const EvaluatedRun& run) {
            return column != columns.end() && !column->cell(run).isBlank();
        });
    };
    const char* throughput = std::ranges::max({"samples", "all-tokens", "tokens", "step-time"}, {}, filled);
    QStringList ids{"run", "verdict", "decision", throughput, "memory", "speedup"};
    if (filled(throughput) + filled("memory") + filled("speedup") == 0)
        ids << "worst" << "outliers";
    return ids;
}

/// The whole title goes to the tooltip.
void shortenTitle(RunColumn& column, const QString& title)
{
    column.toolTip = std::exchange(column.title, title) + u'\n' + column.toolTip;
}

} // namespace

std::vector<RunTableModel::Group> RunTableModel::groupsOf(const Evaluation& evaluation)
{
    std::vector<Group> groups(1);
    for (const EvaluatedSubmission& each : evaluation.submissions) {
        const Cell counts = checklistCell(each);
        groups.push_back({.key = QString("submission %1").arg(each.submission.id),
                          .heading = {.text = printable(each.submission.name),
                                      .note = counts.text,
                                      .toolTip = counts.text,
                                      .tone = counts.tone},
                          .submission = each.submission.id});
    }
    // Headings only help where there are several, and some have more than one run under them.
    const Study* study = evaluation.study.get();
    const bool isByCase = evaluation.submissions.empty() && study && study->cases.size() > 1
                          && study->cases.size() < evaluation.runs.size();
    if (isByCase)
        groups.resize(1 + study->cases.size());
    for (const EvaluatedRun& run : evaluation.runs) {
        auto group = groups.begin();
        if (isByCase && study->places[run.entry].caseIndex)
            group += 1 + static_cast<std::ptrdiff_t>(*study->places[run.entry].caseIndex);
        else if (run.submission)
            group = std::ranges::find(groups, *run.submission, &Group::submission);
        (group == groups.end() ? groups.front() : *group).runs.push_back(&run);
    }
    for (std::size_t index = 1; isByCase && index < groups.size(); ++index) {
        groups[index].heading = caseHeading(study->cases[index - 1].name, groups[index].runs);
        groups[index].key = "case " + groups[index].heading.text;
    }
    return groups;
}

bool RunTableModel::setEvaluation(EvaluationPtr evaluation, const std::set<RunId>& running)
{
    if (evaluation == m_evaluation && running == m_running)
        return false;
    std::vector<RunColumn> columns = runColumns(*evaluation);
    std::erase_if(columns, [&](const RunColumn& column) {
        const auto isBlank = [&](const EvaluatedRun& run) { return column.cell(run).isBlank(); };
        return column.priority > Priority::Window
               || (column.id != u"run" && std::ranges::all_of(evaluation->runs, isBlank));
    });
    for (RunColumn& column : columns) {
        if (column.id == u"memory")
            shortenTitle(column, Tr::tr("Peak MiB"));
        else if (column.id == u"tokens")
            shortenTitle(column, Tr::tr("Tok/s/dev"));
    }
    std::vector<Group> groups = groupsOf(*evaluation);
    std::vector<Row> rows;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        if (index > 0 && (groups[index].submission != 0 || !groups[index].runs.empty()))
            rows.push_back({.group = index});
        for (const EvaluatedRun* run : groups[index].runs)
            rows.push_back({run, index});
    }
    replace({columns.begin(), columns.end()}, std::ranges::equal(rows, m_rows, {}, &Row::runId, &Row::runId), [&] {
        m_usual = usualColumns(columns, *evaluation);
        m_evaluation = std::move(evaluation);
        m_running = running;
        m_groups = std::move(groups);
        m_rows = std::move(rows);
        m_columns = std::move(columns);
    });
    return true;
}

QModelIndex RunTableModel::indexOf(RunId id) const
{
    return index(static_cast<int>(std::ranges::find(m_rows, id, &Row::runId) - m_rows.begin()), 0);
}

Cell RunTableModel::cellAt(int row, int column) const
{
    const EvaluatedRun* run = m_rows[row].run;
    const Group& group = m_groups[m_rows[row].group];
    if (!run)
        return column == 0 ? group.heading : Cell();
    if (m_columns[column].id == u"verdict" && m_running.contains(run->id)) {
        return {.text = Tr::tr("running"),
                .toolTip = Tr::tr("Within tolerance so far. The verdict stays inconclusive until it ends.")};
    }
    Cell cell = m_columns[column].cell(*run);
    if (column > 0)
        return cell;
    // The heading names the case, but a copied row stands alone.
    cell.copyText = cell.rawText();
    if (const QString ofCase = " · " + group.heading.text; !group.heading.text.isEmpty() && cell.text.endsWith(ofCase))
        cell.text.chop(ofCase.size());
    if (const Cell health = healthCell(*run); cell.note.isEmpty() && !health.isBlank())
        cell.note = health.text;
    return cell;
}

QVariant RunTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row row = m_rows[index.row()];
    const Group& group = m_groups[row.group];
    if (role == SubmissionRole)
        return group.submission;
    if (role == GroupRole)
        return group.key;
    if (role == HeadingRole)
        return group.heading.text;
    if (row.run && role == Qt::EditRole && index.column() == 0)
        return printable(row.run->run->name);
    if (row.run && role == RunIdRole)
        return static_cast<uint>(row.run->id);
    if (row.run && role == Qt::CheckStateRole && index.column() == 0)
        return row.run->shown ? Qt::Checked : Qt::Unchecked;
    return TableModel::data(index, role);
}

Qt::ItemFlags RunTableModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    if (isHeading(index)) {
        const bool canBeRenamed = index.column() == 0 && submissionAt(index) != 0;
        return canBeRenamed ? Qt::ItemIsEnabled | Qt::ItemIsEditable : Qt::ItemFlags(Qt::ItemIsEnabled);
    }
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
