#include "app/cli/VerdictJson.h"

#include "models/review/ReviewText.h"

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
