#include "models/document/tables/Tables.h"

#include "models/document/Cell.h"
#include "models/document/tables/RunColumns.h"
#include "models/review/ReviewText.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"

#include <algorithm>

namespace lockstep {

namespace {

bool isMatched(const ChecklistItem& item)
{
    return item.status == ChecklistItem::Status::Matched;
}

} // namespace

Table checklistTable(const Evaluation& evaluation, const EvaluatedSubmission& submission)
{
    const bool isFirst = &submission == &evaluation.submissions.front();
    const QString earlier = isFirst ? QString() : printable(std::prev(&submission)->submission.name);
    Table table{.columns = {{"baseline", Tr::tr("Baseline")},
                            {"status", Tr::tr("Status")},
                            {"run", Tr::tr("Run")},
                            {"verdict", Tr::tr("Verdict")},
                            {"decision", Tr::tr("Decision"), false, Priority::Window},
                            {"change", Tr::tr("Since %1").arg(earlier)}}};
    for (const ChecklistItem& item : submission.checklist) {
        const EvaluatedRun* run = item.run ? evaluation.find(*item.run) : nullptr;
        const QString change = changeText(item, evaluation);
        table.addRow({item.baseline ? nameCell(evaluation.find(*item.baseline)->shownName()) : Cell(),
                      {.text = statusText(item.status), .tone = isMatched(item) ? Tone::Normal : Tone::Caution},
                      run ? nameCell(run->shownName()) : Cell(),
                      run ? runVerdictCell(*run) : Cell(),
                      run ? decisionCell(*run) : Cell(),
                      {.text = change, .toolTip = change}},
                     item.run ? item.run : item.baseline);
    }
    table.dropEmptyColumns();
    return table;
}

Cell checklistCell(const EvaluatedSubmission& submission)
{
    const bool isInOrder = !submission.sameAs && std::ranges::all_of(submission.checklist, isMatched);
    return {.text = checklistText(submission), .tone = isInOrder ? Tone::Dim : Tone::Caution};
}

Table skippedTable(const std::vector<Skipped>& files)
{
    Table table{.columns = {{"file", Tr::tr("File")}, {"reason", Tr::tr("Why it was skipped")}}};
    for (const Skipped& file : files) {
        const QString path = printable(file.source.displayPath());
        const QString reason = sentence(file.reason);
        table.rows.push_back({{.text = printable(file.source.fileName()), .toolTip = path, .copyText = path},
                              {.text = reason,
                               .toolTip = QString(reason + '\n' + advice(file.reason)).trimmed(),
                               .tone = file.isTrouble ? Tone::Normal : Tone::Dim}});
    }
    return table;
}

} // namespace lockstep
