#include "app/cli/Inputs.h"

#include "models/analysis/OtherReadings.h"
#include "models/review/ChosenReadings.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"

#include <QRegularExpression>

namespace lockstep {

void applyReadings(Inputs& inputs, const std::vector<std::string>& options)
{
    static const QRegularExpression form(R"(\A(?:(.+):)?(loss|step|speed|memory)=(this|other)\z)");
    std::set<const Doubt*> answered;
    for (const std::string& option : options) {
        const QRegularExpressionMatch parts = form.match(QString::fromStdString(option));
        if (!parts.hasMatch()) {
            throw Refusal{Tr::tr("--reading takes loss, step, speed or memory, then =this or =other, not \"%1\".")
                              .arg(printable(option))};
        }
        const RunEntry* only = parts.captured(1).isEmpty() ? nullptr : &inputs.named(parts.captured(1).toStdString());
        const bool takesOther = parts.captured(3) == u"other";
        const auto isAsked = [&, about = parts.captured(2).toStdString()](const Doubt& doubt) {
            return nameOf(doubt.about) == about && !answered.contains(&doubt)
                   && (!takesOther || hasOtherReading(doubt));
        };
        bool applies = false;
        for (RunEntry& entry : inputs.state.runs) {
            const RunPtr run = entry.read.as<Run>();
            if (!run || (only && only != &entry))
                continue;
            if (const auto doubt = std::ranges::find_if(run->doubts, isAsked); doubt != run->doubts.end()) {
                entry.takesOtherReading[keyOf(*doubt)] = takesOther;
                answered.insert(&*doubt);
                applies = true;
            }
        }
        if (!applies) {
            const QString problem =
                takesOther ? Tr::tr("--reading %1: There is no such other reading. lockstep inspect lists the doubts.")
                           : Tr::tr("--reading %1: There is no such doubt. lockstep inspect lists the doubts.");
            throw Refusal{problem.arg(printable(option))};
        }
    }
}

} // namespace lockstep
