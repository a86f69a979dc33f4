#include "models/scene/Waterfall.h"

#include "models/text/NumberText.h"
#include "models/text/TimeText.h"
#include "models/text/Tr.h"

namespace lockstep {

Waterfall waterfallOf(const TimeSubject& subject, std::size_t breakdown, std::size_t mostParts)
{
    using Kind = Waterfall::Bar::Kind;
    const bool isOfOneRun = subject.time->isOfOneRun;
    Breakdown whole = subject.time->breakdowns.at(breakdown);
    const QString& name = subject.candidate.name;
    const QString& baseline = subject.baseline.name;
    Waterfall waterfall{.title = isOfOneRun ? Tr::tr("Where the time goes in %1").arg(name)
                                            : Tr::tr("Where the time went: %1 against %2").arg(name, baseline),
                        .summary = stepChangeText(whole, isOfOneRun),
                        .notes = timeNotes(subject, whole)};
    const double step = whole.beforeMs;
    if (isOfOneRun) {
        whole.beforeMs = 0;
        for (TimePart& part : whole.parts)
            part.beforeMs = 0;
    } else {
        waterfall.bars.push_back(
            {Kind::Total, baseline, 0, whole.beforeMs, msText(whole.beforeMs, step), Tr::tr("ms")});
    }

    double reached = whole.beforeMs;
    double lowest = reached;
    double highest = reached;
    for (const TimePart& part : whole.waterfall(mostParts)) {
        const double delta = part.deltaMs();
        Waterfall::Bar bar{Kind::Part, partLabel(part, true), reached, reached + delta, msText(delta, step)};
        if (isOfOneRun) {
            bar.note = step > 0 ? percentText(delta / step, 2) : QString();
        } else {
            bar.kind = delta > 0 ? Kind::Slower : Kind::Faster;
            bar.text = signedMsText(delta, step);
            bar.note = msText(part.beforeMs, step) + " → " + msText(part.afterMs, step);
        }
        waterfall.bars.push_back(std::move(bar));
        reached += delta;
        lowest = std::min(lowest, reached);
        highest = std::max(highest, reached);
    }
    waterfall.bars.push_back({Kind::Total, name, 0, whole.afterMs, msText(whole.afterMs, step), Tr::tr("ms")});

    const double range = highest - lowest;
    waterfall.startMs = range > 0 && range < highest / 5 ? lowest - range : std::min(lowest, 0.0);
    waterfall.endMs = highest;
    if (waterfall.startMs > 0)
        waterfall.notes.prepend(Tr::tr("The long bars are cut at %1 ms.").arg(msText(waterfall.startMs, step)));
    return waterfall;
}

} // namespace lockstep
