#include "app/cli/ReviewOutput.h"

#include "app/cli/Terminal.h"
#include "models/review/ReviewText.h"
#include "models/review/saving/ReviewFile.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"

namespace lockstep {

void printChecklists(const Evaluation& evaluation)
{
    const auto nameOf = [&](std::optional<RunId> id) {
        return id ? printable(evaluation.find(*id)->run->name) : QString();
    };
    for (const EvaluatedSubmission& submission : evaluation.submissions) {
        printLine();
        printLine(Tr::tr("Submission %1: %2").arg(printable(submission.submission.name), checklistText(submission)));
        TerminalTable table;
        for (const QString& heading :
             {Tr::tr("Baseline"), Tr::tr("Status"), Tr::tr("Run"), Tr::tr("Verdict"), Tr::tr("Change")})
            table.addColumn(heading, TerminalTable::Align::Left);
        for (const ChecklistItem& item : submission.checklist) {
            const QString verdict = item.run ? verdictText(evaluation.find(*item.run)->comparison->verdict) : QString();
            table.addRow({nameOf(item.baseline), statusText(item.status), nameOf(item.run), verdict,
                          changeText(item, evaluation)});
        }
        table.print("  ");
    }
}

void printDecision(const EvaluatedRun& run)
{
    if (run.decision != Decision::None)
        printLine("  " + Tr::tr("reviewer's decision: %1").arg(decisionText(run.decision)));
    if (!run.comment.empty())
        printWrapped("  ", Tr::tr("reviewer's comment: %1").arg(printable(run.comment)));
}

void saveIfAsked(const Arguments& arguments, const ReviewState& state)
{
    if (arguments.save.empty())
        return;
    std::error_code absent;
    const bool wasOpened =
        !arguments.paths.empty()
        && std::filesystem::equivalent(pathFromUtf8(arguments.paths.front()), pathFromUtf8(arguments.save), absent);
    if (!wasOpened && holdsReviewersWork(pathFromUtf8(arguments.save))) {
        throw Refusal{
            Tr::tr("%1 holds decisions or notes, and is not overwritten. To add to it, give it as the first path.")
                .arg(printable(arguments.save))};
    }
    const SaveForm form = arguments.bundle ? SaveForm::Bundle : SaveForm::Linked;
    if (const auto problem = saveReview(state, pathFromUtf8(arguments.save), form))
        throw Refusal{withAdvice(*problem)};
    printError(Tr::tr("Wrote %1").arg(printable(arguments.save)));
}

} // namespace lockstep
