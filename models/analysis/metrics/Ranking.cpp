#include "models/analysis/metrics/Ranking.h"

#include "models/analysis/Shortcuts.h"
#include "models/analysis/metrics/Families.h"
#include "models/analysis/metrics/Globs.h"
#include "models/analysis/metrics/Parting.h"
#include "models/run/Parallel.h"
#include "models/run/Ranges.h"

#include <numeric>
#include <ranges>

namespace lockstep {
namespace {

using metrics::BinnedGaps;

constexpr std::size_t MostBins = 120;
/// A smooth curve has next to no noise, but a gap of a hair is nothing even there.
constexpr double LeastNoise = 0.01;

struct SharedMetric {
    const std::string* name = nullptr;
    const Series* baseline = nullptr;
    const Series* candidate = nullptr;
    BinnedGaps gaps;
};

StepBins binsOver(const std::vector<SharedMetric>& shared, const Window& window)
{
    StepBins bins{{HUGE_VAL, -HUGE_VAL}};
    for (const SharedMetric& each : shared) {
        const StepRange range{
            std::max({each.baseline->steps.front(), each.candidate->steps.front(), window.first.value_or(-HUGE_VAL)}),
            std::min({each.baseline->steps.back(), each.candidate->steps.back(), window.last.value_or(HUGE_VAL)})};
        const std::size_t count = std::min(
            {indicesIn(each.baseline->steps, range).size(), indicesIn(each.candidate->steps, range).size(), MostBins});
        if (count > 0) {
            bins = {{std::min(bins.centres.first, range.first), std::max(bins.centres.last, range.last)},
                    std::max(bins.count, count)};
        }
    }
    return bins;
}

/// The stretch, as long as a lasting gap, in which the runs are furthest apart.
IndexRange widestStretch(const BinnedGaps& gaps)
{
    const std::size_t length = std::min(metrics::lastingBins(gaps), gaps.bins.size());
    IndexRange widest{0, length};
    double largest = 0;
    double sum = 0;
    for (std::size_t end = 1; end <= gaps.bins.size(); ++end) {
        sum += gaps.bins[end - 1].size - (end > length ? gaps.bins[end - 1 - length].size : 0);
        if (end >= length && sum > largest) {
            largest = sum;
            widest = {end - length, end};
        }
    }
    return widest;
}

/// The first point beyond the limit. A gap that begins late in a bin only shows in the next.
Step onsetOf(const SharedMetric& shared, const metrics::Parting& parting, const StepBins& bins)
{
    const Aligned aligned = align(*shared.baseline, *shared.candidate);
    const auto isBeyond = [&](std::size_t i) {
        return std::isfinite(aligned.baseline[i])
               && std::abs(shared.gaps.gapOf(aligned.baseline[i], aligned.candidate[i])) > parting.limit;
    };
    const Step centre = bins.centre(shared.gaps.bins[parting.bins.begin].index);
    std::size_t index = aligned.steps.lowerBound(std::max(centre - bins.width() / 2, bins.centres.first));
    while (index + 1 < aligned.size() && !isBeyond(index))
        ++index;
    const Step earliest = std::max(centre - 1.5 * bins.width(), bins.centres.first);
    while (index > 0 && aligned.steps[index - 1] >= earliest && isBeyond(index - 1))
        --index;
    return aligned.steps[std::min(index, aligned.size() - 1)];
}

RankedMetric rankedOf(const SharedMetric& shared, const metrics::Peers& peers, const StepBins& bins)
{
    const BinnedGaps& gaps = shared.gaps;
    RankedMetric ranked{.name = *shared.name, .gaps = std::vector<float>(bins.count, NAN)};
    for (const BinnedGaps::Bin& bin : gaps.bins)
        ranked.gaps[bin.index] = static_cast<float>(bin.size);

    const auto parting = metrics::findParting(gaps, peers);
    if (parting)
        ranked.partsAt = onsetOf(shared, *parting, bins);
    const IndexRange stretch = parting ? parting->bins : widestStretch(gaps);
    double size = 0;
    double distance = 0;
    double baseline = 0;
    for (const BinnedGaps::Bin& bin : std::span(gaps.bins).subspan(stretch.begin, stretch.size())) {
        size += stretch.size() == 1 ? bin.peak : bin.size / static_cast<double>(stretch.size());
        distance += bin.distance;
        baseline += bin.baseline;
    }
    ranked.gap = distance == 0 ? 0 : distance / baseline;
    ranked.strength = size / std::max(gaps.noise, LeastNoise);
    return ranked;
}

/// Puts the metrics in their order, and the families' indices with them.
void sortByRank(MetricRanking& ranking)
{
    std::vector<std::size_t> order(ranking.metrics.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
        return std::pair(ranking.metrics[i].partsAt.value_or(HUGE_VAL), -ranking.metrics[i].strength);
    });
    ranking.metrics = mapped(order, [&](std::size_t i) { return std::move(ranking.metrics[i]); });
    std::vector<std::size_t> ranks(order.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank)
        ranks[order[rank]] = rank;
    for (MetricFamily& family : ranking.families)
        std::ranges::transform(family.members, family.members.begin(), [&](std::size_t i) { return ranks[i]; });
    std::ranges::sort(ranking.families, {}, [](const MetricFamily& each) { return std::ranges::min(each.members); });
}

} // namespace

MetricRanking rankMetrics(const Run& baseline, const Run& candidate, const Window& window)
{
    std::vector<SharedMetric> shared;
    std::size_t points = 0;
    for (const auto& [name, series] : baseline.metrics) {
        const Series* other = candidate.series(name);
        if (other && !series.empty() && !isBookkeeping(baseline, name)) {
            shared.push_back({&name, &series, other});
            points += series.size();
        }
    }
    MetricRanking ranking{binsOver(shared, window)};
    if (ranking.bins.count == 0)
        return ranking;
    parallelForPoints(points, shared.size(), [&](std::size_t i) {
        shared[i].gaps = metrics::binGaps(*shared[i].baseline, *shared[i].candidate, ranking.bins);
    });
    std::erase_if(shared, [](const SharedMetric& each) { return each.gaps.bins.empty(); });

    ranking.families = metrics::familiesOf(mapped(shared, [](const SharedMetric& each) { return *each.name; }));
    std::vector<metrics::Peers> peers(1); // The first is for those that have no family.
    std::vector<std::size_t> peersOfMetric(shared.size());
    for (const MetricFamily& family : ranking.families) {
        std::vector<const BinnedGaps*> members;
        for (const std::size_t member : family.members) {
            members.push_back(&shared[member].gaps);
            peersOfMetric[member] = peers.size();
        }
        peers.push_back(metrics::peersOf(members, ranking.bins.count));
    }

    ranking.metrics.resize(shared.size());
    parallelForPoints(points, shared.size(), [&](std::size_t i) {
        ranking.metrics[i] = rankedOf(shared[i], peers[peersOfMetric[i]], ranking.bins);
    });
    sortByRank(ranking);
    return ranking;
}

std::shared_ptr<const MetricRanking> rankingOf(const Run& baseline, const Run& candidate, const CompareOptions& options,
                                               const Shortcuts& shortcuts)
{
    const Comparison* earlier = shortcuts.earlierWithSame(options, &CompareOptions::window);
    return earlier && earlier->ranking
               ? earlier->ranking
               : std::make_shared<const MetricRanking>(rankMetrics(baseline, candidate, options.window));
}

std::size_t partedCount(const MetricRanking& ranking)
{
    return static_cast<std::size_t>(
        std::ranges::count_if(ranking.metrics, [](const RankedMetric& each) { return each.partsAt.has_value(); }));
}

std::optional<Finding> notePartedMetrics(Comparison& comparison)
{
    comparison.partedMetrics.clear();
    const RankedMetric* first = nullptr;
    for (const RankedMetric& ranked : comparison.ranking->metrics) {
        // The loss is what is to be explained, and the diagnosis says more of a learning rate.
        if (ranked.partsAt && ranked.name != metric::Loss && ranked.name != metric::Lr) {
            comparison.partedMetrics.push_back({ranked.name, *ranked.partsAt, ranked.strength});
            first = first ? first : &ranked;
        }
    }
    if (!first)
        return {};
    const bool isAlone = comparison.partedMetrics.size() == 1;
    // One that parts only after the judged curve has may be a result of that, and no cause.
    const bool follows =
        first->name != comparison.metric && !comparison.outliers.empty()
        && comparison.aligned.steps[comparison.outliers.front()] + comparison.ranking->bins.width() < *first->partsAt;
    // Where most part at one step, none of them is the place to look.
    const auto together =
        static_cast<std::size_t>(std::ranges::count(comparison.partedMetrics, *first->partsAt, &PartedMetric::step));
    const bool isGeneral = together > 2 && 2 * together > comparison.ranking->metrics.size();
    Message message = isGeneral ? Message("metric-parts/together").with("together", together)
                      : follows ? Message("metric-parts/later")
                      : isAlone ? Message("metric-parts/alone")
                                : Message("metric-parts/first");
    return Finding{.message = std::move(message)
                                  .with("metric", first->name)
                                  .with("step", *first->partsAt)
                                  .with("parted", comparison.partedMetrics.size())
                                  .with("count", comparison.ranking->metrics.size()),
                   .severity = follows || isGeneral ? Severity::Info : Severity::Warning,
                   .step = first->partsAt,
                   .value = first->gap};
}

std::optional<Finding> hiddenLayerFault(const Run& baseline, const Run& candidate, const CompareOptions& options,
                                        const Shortcuts& shortcuts, Comparison& comparison)
{
    const auto lossHolds = [](const CheckResult& result) {
        return result.check.metric == metric::Loss && result.outcome == CheckResult::Outcome::Held;
    };
    const auto names = std::views::keys(baseline.metrics);
    if (options.rule.checks != Rule::standard().checks || std::ranges::none_of(comparison.checks, lossHolds)
        || metrics::familiesOf({names.begin(), names.end()}).empty())
        return {};
    comparison.ranking = rankingOf(baseline, candidate, options, shortcuts);
    std::optional<Finding> finding = notePartedMetrics(comparison);
    const MetricRanking& ranking = *comparison.ranking;
    const auto hasFirst = [&](const MetricFamily& family) {
        return ranking.metrics[std::ranges::min(family.members)].name == comparison.partedMetrics.front().name;
    };
    if (!finding || std::ranges::none_of(ranking.families, hasFirst))
        return {};
    return finding;
}

} // namespace lockstep
