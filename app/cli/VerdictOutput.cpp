#include "app/cli/VerdictOutput.h"

#include "app/cli/Terminal.h"
#include "models/review/ReviewText.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"

namespace lockstep {

namespace {

Json reasonsJson(const std::vector<Reason>& reasons, const Evaluation& evaluation)
{
    Json list = Json::array();
    const ItemInfo none;
    for (const Reason& reason : reasons) {
        const Item item = reason.item ? evaluation.item(*reason.item).item : Item();
        Json& json = list.emplace_back(findingsJson({reason}, item ? *item : none).front());
        json["message"] = reasonText(reason, evaluation).toStdString();
        if (const QString next = reasonAdvice(reason); !next.isEmpty())
            json["advice"] = next.toStdString();
        json["run"] = item ? Json(item->name) : Json();
        json["waivable"] = reason.isWaivable;
    }
    return list;
}

} // namespace

void printVerdict(const Evaluation& evaluation)
{
    printLine();
    const QString tally = tallyText(evaluation);
    printLine(Tr::tr("Overall: %1").arg(verdictLabel(*evaluation.verdict))
              + (tally.isEmpty() ? tally : "  (" + tally + u')'));
    QStringList waivers;
    for (const Reason& reason : evaluation.reasons) {
        if (reason.isWaivable)
            waivers << "--waive " + printable(std::string(reason.code()));
        if (reason.scope != Reason::Scope::Inputs)
            continue;
        printWrapped("  ! ", reasonText(reason, evaluation));
        if (const QString next = reasonAdvice(reason); !next.isEmpty())
            printWrapped("    → ", next);
    }
    for (const Reason& reason : evaluation.waived)
        printWrapped("  · ", Tr::tr("Waived: %1").arg(reasonText(reason, evaluation)));
    waivers.removeDuplicates();
    if (evaluation.verdict == Verdict::Inconclusive && !waivers.isEmpty())
        printWrapped("  ", Tr::tr("If you know better: %1").arg(waivers.join(u' ')));
}

void addVerdictJson(Json& document, const Evaluation& evaluation)
{
    document["verdict"] = verdictJson(*evaluation.verdict);
    document["reasons"] = reasonsJson(evaluation.reasons, evaluation);
    document["waived"] = reasonsJson(evaluation.waived, evaluation);
}

ExitStatus exitStatusOf(const Evaluation& evaluation)
{
    if (evaluation.verdict == Verdict::Pass)
        return ExitStatus::Done;
    return evaluation.verdict == Verdict::Fail ? ExitStatus::Failed : ExitStatus::Inconclusive;
}

} // namespace lockstep
