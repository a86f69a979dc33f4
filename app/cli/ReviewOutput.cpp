#include "app/cli/ReviewOutput.h"

#include "app/cli/Terminal.h"
#include "models/review/saving/ReviewFile.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"

namespace lockstep {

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
