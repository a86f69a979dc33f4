#include "app/cli/FindingsOutput.h"

#include "app/cli/Terminal.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/Phrases.h"

namespace lockstep {

void printFindings(const std::vector<Finding>& findings, const ItemInfo& run, const QString& subject)
{
    for (const Finding& finding : findings) {
        QString text = sentence(finding.message);
        if (!subject.isEmpty())
            text = labelled(subject, text);
        if (const QString place = placeText(finding, run); !place.isEmpty())
            text += " (" + place + u')';
        const char* mark = finding.severity == Severity::Error     ? "  ✗ "
                           : finding.severity == Severity::Warning ? "  ! "
                                                                   : "  · ";
        printWrapped(mark, text);
        if (const QString next = advice(finding.message); !next.isEmpty())
            printWrapped("    → ", next);
    }
}

} // namespace lockstep
