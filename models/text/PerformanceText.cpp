#include "models/text/PerformanceText.h"

#include "models/text/NumberText.h"
#include "models/text/Tr.h"

#include <cmath>

namespace lockstep {

QString intervalText(Interval interval)
{
    constexpr int MostDecimals = 4;
    const auto at = [](double value, int decimals) { return QString::number(value, 'f', decimals); };
    const auto isClear = [&](int decimals) {
        const QString low = at(interval.low, decimals);
        const QString high = at(interval.high, decimals);
        return low != high && low != at(1, decimals) && high != at(1, decimals);
    };
    int decimals = interval.high < 1 ? 3 : 2;
    const bool isPoint = at(interval.low, 8) == at(interval.high, 8);
    while (!isPoint && decimals < MostDecimals && !isClear(decimals))
        ++decimals;
    return at(interval.low, decimals) + u'–' + at(interval.high, decimals);
}

QString durationText(double ms)
{
    const double size = std::abs(ms);
    if (size < 1)
        return Tr::tr("%1 µs").arg(numberText(ms * 1000, 3));
    if (size < 1000)
        return Tr::tr("%1 ms").arg(numberText(ms, 3));
    if (size < 120000)
        return Tr::tr("%1 s").arg(numberText(ms / 1000, 3));
    return Tr::tr("%1 min").arg(numberText(ms / 60000, 3));
}

QString speedupText(double speedup, const SpeedupDetail& detail)
{
    QString text = ratioText(speedup);
    if (detail.isNoRealDifference())
        text = Tr::tr("%1, no real difference").arg(text);
    if (detail.interval)
        text = Tr::tr("%1 (95% interval %2)").arg(text, intervalText(*detail.interval));
    return detail.median ? Tr::tr("%1, median %2").arg(text, ratioText(*detail.median)) : text;
}

QStringList speedupLines(const Speedup& speedup)
{
    if (!speedup.overall)
        return {};
    QStringList lines{Tr::tr("speedup %1").arg(speedupText(*speedup.overall, speedup.overallDetail))};
    if (speedup.window && speedup.windowSteps && speedup.window != speedup.overall) {
        lines << Tr::tr("over steps %1: %2")
                     .arg(rangeText(*speedup.windowSteps), speedupText(*speedup.window, speedup.windowDetail));
    }
    if (speedup.perDevice) {
        lines << Tr::tr("%1 per device: a scaling efficiency of %2")
                     .arg(ratioText(*speedup.perDevice), percentText(*speedup.perDevice));
    }
    if (const QString startup = startupText(speedup); !startup.isEmpty())
        lines << startup;
    if (speedup.fromRunningMean)
        lines << Tr::tr("from a running mean, which includes warm-up");
    return lines;
}

QString startupText(const Speedup& speedup)
{
    constexpr double WorthTellingMs = 1000;
    const double extra = speedup.extraStartupMs.value_or(0);
    if (speedup.paybackStep) {
        return Tr::tr("warm-up takes %1 longer, paid back at step %2")
            .arg(durationText(extra), stepText(*speedup.paybackStep));
    }
    if (std::abs(extra) < WorthTellingMs)
        return {};
    return (extra > 0 ? Tr::tr("warm-up takes %1 longer") : Tr::tr("warm-up takes %1 less"))
        .arg(durationText(std::abs(extra)));
}

QString stallsText(const std::vector<Stall>& stalls)
{
    if (stalls.empty())
        return {};
    double lost = 0;
    for (const Stall& stall : stalls)
        lost += stall.lostMs;
    const QString step = stepText(std::ranges::max(stalls, {}, &Stall::lostMs).step);
    if (stalls.size() == 1)
        return Tr::tr("a stall at step %1 lost %2").arg(step, durationText(lost));
    return Tr::tr("%1 stalls lost %2, the longest at step %3")
        .arg(countText(static_cast<double>(stalls.size())), durationText(lost), step);
}

QStringList timingCaveats(const Performance& performance)
{
    using Kind = Averaging::Kind;
    QStringList caveats;
    if (performance.averaging.kind == Kind::RunningMean)
        caveats << Tr::tr("timed by the log's running mean, warm-up included");
    else if (performance.averaging.kind == Kind::WindowMean)
        caveats << Tr::tr("timed by the log's moving mean");
    else if (performance.averaging.kind == Kind::WindowMedian)
        caveats << Tr::tr("timed by the log's moving median, which hides stalls");
    if (performance.origin == Timings::Origin::Closing)
        caveats << Tr::tr("timed by the log's summary or progress bar, warm-up included");
    else if (performance.origin == Timings::Origin::Timestamps)
        caveats << Tr::tr("steps timed by the log's timestamps, pauses included");
    using enum RateSource::Assumption;
    if (performance.assumption == OneDevice)
        caveats << Tr::tr("one device is assumed");
    else if (performance.assumption == BatchIsOfJob)
        caveats << Tr::tr("the batch size is taken as the whole job's");
    else if (performance.assumption == BatchIsOfDevice)
        caveats << Tr::tr("the batch size is taken as one device's");
    if (performance.batchVaries)
        caveats << Tr::tr("the global batch changes during the run");
    return caveats;
}

QStringList resultParts(const Run& run)
{
    QStringList parts;
    for (const auto& [name, value] : run.results)
        parts << printable(name) + u' ' + numberText(value, 6);
    return parts;
}

QString healthText(RunHealth::State state)
{
    switch (state) {
    case RunHealth::State::Complete:
        return Tr::tr("complete");
    case RunHealth::State::NoError:
        return Tr::tr("no error");
    case RunHealth::State::EndedEarly:
        return Tr::tr("unfinished");
    case RunHealth::State::NoSteps:
        return Tr::tr("no steps");
    case RunHealth::State::Crashed:
        return Tr::tr("crashed");
    case RunHealth::State::OutOfMemory:
        break;
    }
    return Tr::tr("out of memory");
}

QString markerText(Marker::State state)
{
    if (state == Marker::State::Seen)
        return Tr::tr("ran");
    return state == Marker::State::Set ? Tr::tr("set") : Tr::tr("not seen");
}

} // namespace lockstep
