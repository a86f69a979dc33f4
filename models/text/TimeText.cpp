#include "models/text/TimeText.h"

#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

#include <cmath>
#include <set>

namespace lockstep {
namespace {

QString hostStateLabel(std::size_t state)
{
    const std::array labels{Tr::tr("host loads data"), Tr::tr("host waits"), Tr::tr("host launches work"),
                            Tr::tr("host is outside operators")};
    return labels.at(state);
}

QString stragglerText(const Straggler& straggler, const TimeSubject::Side& side)
{
    const QString who =
        straggler.rank < 0 ? Tr::tr("device %1").arg(straggler.device) : Tr::tr("rank %1").arg(straggler.rank);
    return (marksSteps(recordedDevices(*side.run)) ? Tr::tr("In %1 the others wait for %2, about %3 ms a step.")
                                                   : Tr::tr("In %1 the others wait for %2, about %3 ms in all."))
        .arg(side.name, who, numberText(straggler.waitMs, 3));
}

/// "NVIDIA A100, 2 of 8 ranks"
QString hardwareText(const Run& run)
{
    const std::vector<ProfiledDevice> devices = recordedDevices(run);
    const Recording& first = devices.front().recording();
    std::set<int> ranks;
    for (const ProfiledDevice& device : devices)
        ranks.insert(device.recording().rank);
    QStringList parts{printable(first.deviceName)};
    if (first.worldSize > 1)
        parts << Tr::tr("%1 of %2 ranks").arg(ranks.size()).arg(first.worldSize);
    else if (ranks.size() > 1)
        parts << Tr::tr("%1 ranks").arg(ranks.size());
    else if (first.devices.size() > 1)
        parts << Tr::tr("%1 devices").arg(devices.size());
    if (const std::size_t steps = devices.front().time->steps.size(); steps > 0)
        parts << (steps == 1 ? Tr::tr("1 step") : Tr::tr("%1 steps").arg(steps));
    parts.removeAll(QString());
    return joinedClauses(parts);
}

} // namespace

QString categoryLabel(Category category)
{
    const std::array labels{Tr::tr("matmul"),        Tr::tr("attention"),   Tr::tr("convolution"),
                            Tr::tr("norm"),          Tr::tr("embedding"),   Tr::tr("optimizer"),
                            Tr::tr("reduction"),     Tr::tr("elementwise"), Tr::tr("other kernels"),
                            Tr::tr("communication"), Tr::tr("copies")};
    return labels.at(static_cast<std::size_t>(category));
}

QString partLabel(const TimePart& part, bool isAlone)
{
    const auto inside = [isAlone](const QString& whole, const QString& own) {
        return isAlone ? labelled(whole, own) : own;
    };
    switch (part.kind) {
    case TimePart::Kind::Timer:
        return printable(part.name);
    case TimePart::Kind::RestOfTimer:
        return (part.beforeMs < 0 && part.afterMs < 0 ? Tr::tr("counted twice in %1") : Tr::tr("rest of %1"))
            .arg(printable(part.name));
    case TimePart::Kind::Unexplained:
        return Tr::tr("Unexplained");
    case TimePart::Kind::Compute:
        return Tr::tr("Compute");
    case TimePart::Kind::Category:
        return inside(Tr::tr("Compute"), categoryLabel(static_cast<Category>(part.index)));
    case TimePart::Kind::Communication:
        return Tr::tr("Exposed communication");
    case TimePart::Kind::Copies:
        return Tr::tr("Exposed copies");
    case TimePart::Kind::Idle:
        return Tr::tr("Idle");
    case TimePart::Kind::HostState:
        return inside(Tr::tr("Idle"), hostStateLabel(part.index));
    case TimePart::Kind::Others:
        break;
    }
    return Tr::tr("All other parts");
}

QString msText(double ms, double stepMs)
{
    const int decimals = stepMs >= 10'000 ? 0 : stepMs >= 100 ? 1 : stepMs >= 10 ? 2 : 3;
    // What rounds to nothing has no sign.
    return countText(std::abs(ms) * std::pow(10, decimals) < 0.5 ? 0 : ms, decimals);
}

QString signedMsText(double ms, double stepMs)
{
    const QString text = msText(ms, stepMs);
    return ms > 0 && text != msText(0, stepMs) ? u'+' + text : text;
}

QString stepChangeText(const Breakdown& breakdown, bool isOfOneRun)
{
    QString figures = msText(breakdown.afterMs, breakdown.beforeMs);
    if (!isOfOneRun)
        figures = msText(breakdown.beforeMs, breakdown.beforeMs) + " → " + figures;
    QString text = (breakdown.isPerStep ? Tr::tr("%1 ms a step") : Tr::tr("%1 ms recorded")).arg(figures);
    if (!isOfOneRun && breakdown.isPerStep && breakdown.beforeMs > 0)
        text = Tr::tr("%1 (%2)").arg(text, signedPercentText(breakdown.deltaMs() / breakdown.beforeMs));
    return (breakdown.source == Breakdown::Source::Timers ? Tr::tr("%1, by the log's timers")
                                                          : Tr::tr("%1, as profiled"))
        .arg(text);
}

QString timeAgainstText(const Breakdown& breakdown, const QString& candidate, const QString& baseline)
{
    return (breakdown.isPerStep ? Tr::tr("%1 takes %2 ms a step, against %3 for %4.")
                                : Tr::tr("The recording of %1 takes %2 ms, against %3 for %4."))
        .arg(candidate, msText(breakdown.afterMs, breakdown.beforeMs), msText(breakdown.beforeMs, breakdown.beforeMs),
             baseline);
}

QString largestChangeText(const Breakdown& breakdown)
{
    const TimePart* part = breakdown.mainPart();
    if (!part || std::abs(breakdown.deltaMs()) <= breakdown.beforeMs / 100)
        return {};
    return Tr::tr("The largest part of that is “%1”, with %2 ms.")
        .arg(partLabel(*part, true), signedMsText(part->deltaMs(), breakdown.beforeMs));
}

QStringList timeNotes(const TimeSubject& subject, const Breakdown& breakdown)
{
    const TimeChange& time = *subject.time;
    const Run& baseline = *subject.baseline.run;
    const Run& candidate = *subject.candidate.run;
    QStringList notes;
    if (time.baselineStraggler && !time.isOfOneRun)
        notes << stragglerText(*time.baselineStraggler, subject.baseline);
    if (time.candidateStraggler)
        notes << stragglerText(*time.candidateStraggler, subject.candidate);
    if (breakdown.source == Breakdown::Source::Timers) {
        const auto isOverrun = [&](const TimePart& part) {
            return part.kind != TimePart::Kind::Timer
                   && std::min(part.beforeMs, part.afterMs) < -breakdown.afterMs / 100;
        };
        if (std::ranges::any_of(breakdown.parts, isOverrun))
            notes << Tr::tr("A part below zero means that timers overlap, or are of different ranks.");
        if (breakdown.parts.back().kind != TimePart::Kind::Unexplained)
            notes << Tr::tr("A log gives no step time, so a step is taken as the sum of the timers.");
        return notes;
    }
    if (!breakdown.isPerStep && !time.isOfOneRun)
        notes << Tr::tr("A profile marks no steps, so whole recordings are compared, which may hold different work.");
    if (SharedDetail(recordedDevices(baseline), recordedDevices(candidate)).dropsEdges)
        notes << Tr::tr(
            "A profile lacks the host's side, so all are compared from first kernel to last, and not by whole steps.");
    const auto isAscend = [](const Run& run) {
        return recordedDevices(run).front().recording().vendor == Vendor::Ascend;
    };
    if (isAscend(baseline) || isAscend(candidate))
        notes << Tr::tr("On Ascend, copies count as idle time.");
    const QString before = hardwareText(baseline);
    const QString after = hardwareText(candidate);
    if (before == after && !after.isEmpty()) {
        notes << Tr::tr("Profiled: %1.").arg(after);
    } else {
        for (const auto& [name, text] : {std::pair(subject.baseline.name, before), {subject.candidate.name, after}})
            notes << (text.isEmpty() ? text : withFullStop(labelled(name, text)));
    }
    notes.removeAll(QString());
    return notes;
}

QString profileText(const Profile& profile)
{
    if (!profile.recording)
        return Tr::tr("a recording for Nsight Systems");
    const Recording& recording = *profile.recording;
    if (recording.isSummary) {
        const WorkTotal total = totalWork(recording.devices.front());
        return (profile.kernels.size() == 1 ? Tr::tr("%1 kernel, %2 ns in %3 launches")
                                            : Tr::tr("%1 kernels, %2 ns in %3 launches"))
            .arg(countText(static_cast<double>(profile.kernels.size())), countText(total.ns),
                 countText(total.launches));
    }
    const std::size_t devices = recording.devices.size();
    QStringList parts{devices == 0   ? Tr::tr("no device")
                      : devices == 1 ? Tr::tr("1 device")
                                     : Tr::tr("%1 devices").arg(devices)};
    if (recording.rank >= 0)
        parts.prepend(Tr::tr("rank %1").arg(recording.rank));
    if (!recording.deviceName.empty())
        parts << printable(recording.deviceName);
    return joinedClauses(parts);
}

QString kernelChangeText(const WorkComparison& work)
{
    const auto count = [&](auto side) { return countText(std::ranges::count_if(work.kernels, side)); };
    return Tr::tr("%1 → %2 kernels, %3 → %4 ns (%5), %6 new, %7 gone")
        .arg(count([](const WorkChange& kernel) { return kernel.before.has_value(); }),
             count([](const WorkChange& kernel) { return kernel.after.has_value(); }), countText(work.before.ns),
             countText(work.after.ns), signedPercentText(work.after.ns / work.before.ns - 1), countText(work.added),
             countText(work.gone));
}

} // namespace lockstep
