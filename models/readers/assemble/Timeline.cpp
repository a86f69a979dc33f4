#include "models/readers/assemble/Timeline.h"

#include "models/readers/assemble/MetricNames.h"

#include <cmath>
#include <limits>
#include <set>

namespace lockstep {
namespace {

/// With more repeats than this, they are the log's usual way.
constexpr std::size_t MostFirstLosses = 10'000;
constexpr double NotANumber = std::numeric_limits<double>::quiet_NaN();

// Hugging Face's Trainer replaces a non-finite loss with the mean of the interval's good ones, which is 0 if none is.
void revealFilteredNans(Run& run)
{
    const Series* norms = run.series(metric::GradNorm);
    if (!norms || !run.series(metric::Loss))
        return;
    Series& loss = run.metrics[metric::Loss];
    std::size_t count = 0;
    std::size_t first = 0;
    for (std::size_t i = 0; i < norms->size(); ++i) {
        const auto index = std::isnan(norms->values[i]) ? loss.indexOf(norms->steps[i]) : std::nullopt;
        if (index && loss.values[*index] == 0) {
            loss.values.set(*index, NotANumber);
            first = count++ == 0 ? *index : first;
        }
    }
    if (count > 0) {
        run.findings.push_back(Finding{Message("hidden-nan/zero").with("count", count).with("step", loss.steps[first]),
                                       Severity::Warning, loss.steps[first], loss.positions[first]}
                                   .on(Topic::HiddenNan));
    }
}

} // namespace

void Timeline::Tally::add(Step at, const Position& where)
{
    if (count++ == 0) {
        step = at;
        position = where;
    }
}

Finding Timeline::Tally::finding(Message message, Severity severity) const
{
    return {std::move(message).with("count", count).with("step", step), severity, step, position};
}

MetricId Timeline::metric(std::string_view name, std::string_view sourceKey, Averaging averaging)
{
    if (const auto known = m_ids.find(name); known != m_ids.end())
        return known->second;
    const bool bearsOnVerdict = name == metric::Loss || name == metric::EvalLoss || name == metric::GradNorm;
    if (m_metrics.size() >= Assembler::MaxMetrics && !bearsOnVerdict) {
        m_tooManyMetrics = true;
        return None - 1;
    }
    const auto id = static_cast<MetricId>(m_metrics.size());
    const bool tellsOfTraining = !isEvaluation(name) && name != WallTimeMetric && name != "epoch";
    m_metrics.push_back({std::string(name), std::string(sourceKey), averaging, tellsOfTraining,
                         tellsOfTraining && metric::isLoss(name), bearsOnVerdict && name != metric::Loss});
    m_ids.emplace(name, id);
    if (name == metric::Loss)
        m_loss = id;
    else if (name == metric::MemoryMib)
        m_memory = id;
    return id;
}

void Timeline::put(Step step, const Record& record)
{
    const Track* sibling = nullptr;
    for (const auto& [id, value] : record.values) {
        if (id >= m_metrics.size() || (id == m_loss && !acceptsLoss(value, step, record)))
            continue;
        Track& track = m_metrics[id].track;
        if (m_metrics[id].isLoss || (m_metrics[id].isKeptByRank && record.rank != Record::NoRank))
            m_metrics[id].ranks.see(record, step, value, track);
        if (track.endsBefore(step)) {
            track.append(step, value, record.position, sibling);
            sibling = &track;
        } else {
            merge(id, step, value, record);
        }
        if (id == m_loss)
            m_lossRank = record.rank;
    }
}

std::span<const double> Timeline::lossIn(const RecordColumns& records) const
{
    const auto loss = std::ranges::find(records.metrics, m_loss, &MetricColumn::metric);
    return loss == records.metrics.end() ? std::span<const double>() : loss->values;
}

std::span<const double> Timeline::placeholdersIn(const RecordColumns& records) const
{
    return m_lossGoesNegative ? std::span<const double>() : lossIn(records);
}

bool Timeline::append(std::span<const Step> steps, const RecordColumns& records, std::size_t from)
{
    std::vector<bool> isTaken(m_metrics.size());
    for (const auto& [id, values] : records.metrics) {
        if (id >= m_metrics.size())
            continue;
        if (isTaken[id] || !m_metrics[id].track.endsBefore(steps.front()))
            return false;
        isTaken[id] = true;
    }
    const auto positions = records.positions.subspan(from, steps.size());
    const Track* sibling = nullptr;
    for (const auto& [id, values] : records.metrics) {
        if (id >= m_metrics.size())
            continue;
        m_metrics[id].track.append(steps, values.subspan(from, steps.size()), positions, sibling);
        m_metrics[id].ranks.append(steps, values.subspan(from, steps.size()), positions);
        sibling = &m_metrics[id].track;
    }
    return true;
}

// Pipeline stages that don't compute the loss print -1, or the sum of that over the micro-batches.
bool Timeline::acceptsLoss(double value, Step step, const Record& record)
{
    constexpr double MostMicroBatches = 128;
    if (value < 0 && value >= -MostMicroBatches && value == std::trunc(value) && !m_lossGoesNegative) {
        m_placeholders.add(step, record.position);
        return false;
    }
    m_lossGoesNegative = m_lossGoesNegative || value < 0;
    m_hasLoggedLoss = true;
    return true;
}

void Timeline::merge(MetricId id, Step step, double value, const Record& record)
{
    Track& track = m_metrics[id].track;
    const std::optional<double> before = track.valueAt(step);
    if (before && (*before == value || (std::isnan(*before) && std::isnan(value))))
        return;
    // A stage that doesn't compute the loss prints 0 beside the one that does.
    const bool isOfLoss = before && m_metrics[id].isLoss && !record.redraws;
    if (isOfLoss && value == 0)
        return;
    if (isOfLoss && id == m_loss && *before != 0)
        (record.rank == m_lossRank ? m_repeats : m_rankDisagreements).add(step, record.position);
    const bool isSecondLoss = isOfLoss && id == m_loss && *before != 0 && record.rank == m_lossRank;
    if (isSecondLoss && std::isfinite(*before + value) && m_firstLosses.size() <= MostFirstLosses)
        m_firstLosses.try_emplace(step, *before);
    if (!before || std::isfinite(*before) || !std::isfinite(value))
        track.set(step, value, record.position);
}

void Timeline::putHiddenNan(Step step, const Position& position)
{
    Track& track = m_metrics[metric(metric::Loss, metric::Loss, {})].track;
    if (track.endsBefore(step)) {
        track.append(step, NotANumber, position, nullptr);
        m_hiddenNans.add(step, position);
    }
}

Metrics Timeline::takeFrom(Step step)
{
    Metrics taken;
    for (Metric& entry : m_metrics) {
        if (entry.track.endsBefore(step))
            continue;
        taken[entry.name] = labelled(entry.track.takeFrom(step), entry);
        entry.ranks.cutFrom(step, entry.track);
    }
    m_firstLosses.erase(m_firstLosses.lower_bound(step), m_firstLosses.end());
    for (Tally* tally : {&m_hiddenNans, &m_rankDisagreements, &m_repeats}) {
        if (tally->step >= step)
            *tally = {};
    }
    return taken;
}

Series Timeline::labelled(Series series, const Metric& metric)
{
    series.sourceKey = metric.sourceKey;
    series.averaging = metric.averaging;
    return series;
}

void Timeline::fillRanks(Run& run) const
{
    std::map<std::string, std::map<int, Series>> byMetric;
    for (const Metric& entry : m_metrics) {
        if (entry.isLoss && !entry.track.empty())
            byMetric[entry.name] = entry.ranks.resolve(run.metrics[entry.name]);
    }
    for (const Metric& entry : m_metrics) {
        if (!entry.isKeptByRank || entry.track.empty() || m_loss == None || m_metrics[m_loss].ranks.areTurns())
            continue;
        std::map<int, Series> ranks = entry.ranks.resolve(run.metrics[entry.name]);
        std::erase_if(ranks, [&](const auto& rank) { return !byMetric[metric::Loss].contains(rank.first); });
        byMetric[entry.name] = std::move(ranks);
    }
    std::set<int> parted;
    for (const auto& [name, ranks] : byMetric) {
        for (const auto& [rank, series] : ranks) {
            run.ranks.try_emplace(rank);
            if (!series.empty())
                parted.insert(rank);
        }
    }
    for (const auto& [name, ranks] : byMetric) {
        for (const auto& [rank, series] : ranks) {
            if (parted.contains(rank))
                run.ranks[rank][name] = series.empty() ? run.metrics[name] : series;
        }
    }
    run.ranksAreTurns = !run.ranks.empty() && m_loss != None && m_metrics[m_loss].ranks.areTurns();
}

// A second loss for a step, time and again, may be an evaluation's or a summary's that looks just like a record.
void Timeline::doubtRepeats(Run& run) const
{
    const Series* loss = run.series(metric::Loss);
    if (!loss || run.ranksAreTurns || m_firstLosses.size() < 2 || m_firstLosses.size() > MostFirstLosses)
        return;
    Series firsts = *loss;
    for (const auto& [step, value] : m_firstLosses) {
        if (const auto index = firsts.indexOf(step); index && std::isfinite(firsts.values[*index]))
            firsts.values.set(*index, value);
    }
    const Message message = Message("guess/repeats").with("count", m_firstLosses.size());
    run.doubts.push_back({Doubt::About::Loss, message, {{metric::Loss, firsts}}});
    run.findings.push_back({.message = message, .lapses = Lapses::BesideMainPart});
}

void Timeline::fill(Run& run) const
{
    for (const Metric& entry : m_metrics) {
        if (!entry.track.empty())
            run.metrics[entry.name] = labelled(entry.track.series(), entry);
    }
    fillRanks(run);
    if (!m_hasLoggedLoss) {
        run.metrics.erase(metric::Loss);
        if (m_placeholders.count > 0) {
            run.findings.push_back(m_placeholders.finding(Message("placeholder-loss"), Severity::Warning));
            run.findings.back().lapses = Lapses::BesideLoss;
        }
    } else if (m_hiddenNans.count > 0) {
        run.findings.push_back(
            m_hiddenNans.finding(Message("hidden-nan/left-out"), Severity::Warning).on(Topic::HiddenNan));
    }
    revealFilteredNans(run);
    if (m_rankDisagreements.count > 0)
        run.findings.push_back(m_rankDisagreements.finding(Message("ranks-disagree"), Severity::Info));
    if (m_repeats.count > 0)
        run.findings.push_back(m_repeats.finding(Message("repeated-steps"), Severity::Info));
    doubtRepeats(run);
    if (m_tooManyMetrics)
        run.findings.push_back({Message("limit/metrics").with("limit", Assembler::MaxMetrics), Severity::Warning});
}

} // namespace lockstep
