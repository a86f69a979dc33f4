#include "models/readers/inference/Description.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace lockstep {

namespace {

/// An allocator hands out blocks of 512 bytes, so a figure with all its digits shows what it was divided by.
bool isWholeBlocks(double figure, double mibPerUnit)
{
    const bool isRounded = std::abs(std::remainder(figure * 1e6, 1)) < 1e-6;
    return !isRounded && std::abs(std::remainder(figure * mibPerUnit * (1 << 20), 512)) < 0.01;
}

} // namespace

void FieldTrend::add(const double* numbers, std::size_t stride, std::size_t records)
{
    // A copy stays in registers.
    FieldTrend trend = *this;
    for (std::size_t record = 0; record < records; ++record) {
        const double value = numbers[record * stride];
        if (!std::isfinite(value)) {
            trend.isWhole = false;
            continue;
        }
        if (trend.count++ == 0)
            trend.lowest = trend.highest = trend.last = value;
        else if (value == trend.last)
            continue;
        // Whether a noisy value rises can't be foreseen, so nothing branches on it.
        const double rise = value - trend.last;
        const auto up = static_cast<std::size_t>(rise > 0);
        const auto down = static_cast<std::size_t>(rise < 0);
        if (trend.rises == 0)
            trend.firstRise = std::max(rise, 0.0);
        trend.rises += up;
        trend.evenRises += up & static_cast<std::size_t>(rise == trend.lastRise);
        trend.lastRise = std::array{trend.lastRise, rise}[up];
        trend.falls += down;
        trend.resets += down & static_cast<std::size_t>(2 * value < trend.last);
        trend.lowest = std::min(trend.lowest, value);
        trend.highest = std::max(trend.highest, value);
        trend.isWhole = trend.isWhole && value == std::trunc(value);
        trend.last = value;
    }
    *this = trend;
}

bool FieldTrend::accumulates() const
{
    // An interval's time is near 0 on a first record, and may then creep up in its last digit.
    if (firstRise > 0.9 * (highest - lowest) && 2 * rises < count)
        return false;
    // The total of a resumed run starts high, but a long time that only rises is no chance.
    return falls == resets && rises >= 3 + 3 * falls && highest > (rises >= 9 && falls == 0 ? 1.1 : 1.5) * lowest;
}

const DescribedField* RecordKind::named(std::string_view name) const
{
    const auto found = std::ranges::find(fields, name, &DescribedField::name);
    return found == fields.end() ? nullptr : &*found;
}

FieldMeaning checkedByValues(const std::string& name, FieldMeaning meaning, const FieldTrend& trend)
{
    constexpr double SecondsSince1970 = 1e9;
    constexpr double MostGibibytes = 200;
    constexpr double MostMebibytes = 1e7;
    // Composer's `time/batch` counts the batches.
    const bool counts = meaning.score > VagueTimeScore && meaning.unitIsAssumed && trend.isWhole && trend.falls == 0
                        && trend.rises > 3 && trend.evenRises + 1 == trend.rises;
    if (meaning.metric == metric::StepTimeMs && (trend.lowest > SecondsSince1970 || counts))
        return {.metric = name};
    if (meaning.metric == metric::MemoryMib && meaning.unitIsAssumed && meaning.factor == 1 && trend.count > 0)
        meaning.factor = trend.highest < MostGibibytes ? 1024 : trend.highest > MostMebibytes ? 1.0 / (1 << 20) : 1;
    if (meaning.metric == metric::MemoryMib && (meaning.factor == 1024 || meaning.mayBeGib)) {
        for (const double mibPerUnit : {MibPerGb, 1024.0}) {
            if (isWholeBlocks(trend.highest, mibPerUnit)) {
                meaning.factor = mibPerUnit;
                meaning.mayBeGib = false;
            }
        }
    }
    return meaning;
}

} // namespace lockstep
