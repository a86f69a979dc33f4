#include "app/cli/FindingsOutput.h"

#include "app/cli/Terminal.h"
#include "models/text/MessageText.h"
#include "models/text/Phrases.h"

namespace lockstep {

void printFindings(const std::vector<Finding>& findings, const Run& run, const QString& subject)
{
    for (const Finding& finding : findings) {
        QString text = sentence(finding.message);
        if (!subject.isEmpty())
            text = labelled(subject, text);
        if (const auto& at = finding.position; at && at->line > 0 && at->source < run.sources.size())
            text += QString(" (%1:%2)").arg(printable(run.sources[at->source].fileName()), QString::number(at->line));
        const char* mark = finding.severity == Severity::Error     ? "  ✗ "
                           : finding.severity == Severity::Warning ? "  ! "
                                                                   : "  · ";
        printWrapped(mark, text);
        if (const QString next = advice(finding.message); !next.isEmpty())
            printWrapped("    → ", next);
    }
}

} // namespace lockstep
