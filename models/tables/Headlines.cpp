#include "models/tables/Headlines.h"

#include "models/text/MessageText.h"
#include "models/text/Tr.h"

namespace lockstep {

std::optional<QString> missingLogText(const Focus& focus)
{
    for (const EvaluatedRun* run : {focus.run(), focus.baseline()}) {
        for (const Finding& finding : run->run->findings) {
            if (finding.code() == "source-missing")
                return Tr::tr("%1: %2").arg(printable(run->run->name), sentence(finding.message));
        }
    }
    return {};
}

Headline headline(const Focus& focus)
{
    return overallHeadline(*focus.evaluation());
}

} // namespace lockstep
