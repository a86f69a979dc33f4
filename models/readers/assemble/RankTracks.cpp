#include "models/readers/assemble/RankTracks.h"

#include <cmath>

namespace lockstep {
namespace {

/// More values than this for one step are a counter that stands still.
constexpr int MostTurns = 64;

bool isSame(double a, double b)
{
    return a == b || (std::isnan(a) && std::isnan(b));
}

Series upTo(Series series, Step last)
{
    const std::size_t count = series.steps.upperBound(last);
    series.steps.truncate(count);
    series.values.truncate(count);
    series.positions.truncate(count);
    return series;
}

/// At each step the value of the lowest rank that has one, unless some rank's is non-finite.
Series lowestOf(const std::map<int, Series>& ranks, const Series& merged)
{
    Series result{merged.sourceKey, merged.averaging};
    const Series& lowest = ranks.begin()->second;
    for (std::size_t i = 0, next = 0; i < merged.size(); ++i) {
        const Step step = merged.steps[i];
        const Series* from = &merged;
        std::optional<std::size_t> index = i;
        const bool isInLowest = next < lowest.size() && lowest.steps[next] == step;
        if (std::isfinite(merged.values[i])) {
            from = &lowest;
            index = isInLowest ? std::optional(next) : std::nullopt;
        }
        for (auto rank = ranks.begin(); !index && rank != ranks.end(); ++rank) {
            from = &rank->second;
            index = from->indexOf(step);
        }
        next += isInLowest ? 1 : 0;
        if (index)
            result.append(step, from->values[*index], from->positions[*index]);
    }
    return result;
}

} // namespace

bool isAllZero(const Series& series)
{
    return std::ranges::all_of(series.values, [](double value) { return value == 0; });
}

void RankTracks::see(const Record& record, Step step, double value, const Track& merged)
{
    int rank = record.rank;
    if (rank == Record::NoRank) {
        rank = step == m_lastStep && m_last < 0 ? m_last - 1 : -1;
        if (record.redraws || value == 0 || rank < -MostTurns)
            return;
    }
    m_last = rank;
    m_lastStep = step;
    const bool isAlone = m_ends.empty() || (m_ends.size() == 1 && m_ends.contains(rank));
    if (m_tracks.empty() && !isAlone && !merged.endsBefore(step)
        && !isSame(merged.valueAt(step).value_or(value), value)) {
        for (const auto& [other, end] : m_ends)
            m_tracks.emplace(other, merged).first->second.takeFrom(std::nextafter(end, HUGE_VAL));
    }
    Step& end = m_ends.try_emplace(rank, step).first->second;
    end = std::max(end, step);
    if (m_tracks.empty())
        return;
    Track& track = m_tracks[rank];
    if (track.endsBefore(step))
        track.append(step, value, record.position, nullptr);
    else
        track.set(step, value, record.position);
}

void RankTracks::append(std::span<const Step> steps, std::span<const double> values,
                        std::span<const Position> positions)
{
    if (!m_tracks.empty())
        m_tracks[std::max(m_last, -1)].append(steps, values, positions, nullptr);
}

void RankTracks::cutFrom(Step step, const Track& merged)
{
    if (merged.empty()) {
        *this = {};
        return;
    }
    for (auto& [rank, end] : m_ends)
        end = std::min(end, std::nextafter(step, -HUGE_VAL));
    for (auto& [rank, track] : m_tracks) {
        if (!track.endsBefore(step))
            track.takeFrom(step);
    }
    m_lastStep.reset();
}

std::map<int, Series> RankTracks::turns(const Series& merged) const
{
    std::map<int, Series> result;
    for (const auto& [turn, track] : m_tracks) {
        // A step that is logged again now and then, as at a resume, makes no curve.
        if (Series series = track.series(); 2 * series.size() > merged.size())
            result[-1 - turn] = std::move(series);
    }
    return result;
}

std::map<int, Series> RankTracks::resolve(Series& merged) const
{
    if (m_ends.size() < 2)
        return {};
    std::map<int, Series> ranks;
    if (areTurns()) {
        ranks = turns(merged);
    } else if (m_tracks.empty()) {
        for (auto rank = m_ends.lower_bound(0); rank != m_ends.end(); ++rank)
            ranks[rank->first] = rank->second < merged.steps.back() ? upTo(merged, rank->second) : Series();
    } else {
        for (auto rank = m_tracks.lower_bound(0); rank != m_tracks.end(); ++rank) {
            if (Series series = rank->second.series(); !isAllZero(series))
                ranks[rank->first] = std::move(series);
        }
        if (!ranks.empty())
            merged = lowestOf(ranks, merged);
    }
    for (auto& [rank, series] : ranks) {
        if (std::ranges::equal(series.values, merged.values, isSame) && std::ranges::equal(series.steps, merged.steps))
            series = {};
        series.sourceKey = merged.sourceKey;
        series.averaging = merged.averaging;
    }
    return ranks.size() < 2 ? std::map<int, Series>() : ranks;
}

} // namespace lockstep
