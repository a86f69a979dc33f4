#include "models/analysis/metrics/Parting.h"

#include "models/analysis/Quantile.h"
#include "models/run/Parallel.h"

namespace lockstep::metrics {
namespace {

constexpr std::size_t FewestPeers = 6;
constexpr std::size_t FewestLastingBins = 6;
/// A parting before this bin is from the start, and has no past to be held against.
constexpr std::size_t FewestEarlierBins = 3;
/// Runs are in step while their gaps are at most this share of the step-to-step noise.
constexpr double InStep = 0.3;
/// A sudden gap is so many times any before it.
constexpr double Sudden = 20;

/// Looks for the first bin at which any of the tests holds.
class PartingSearch {
public:
    PartingSearch(const BinnedGaps& gaps, const Peers& peers)
        : m_gaps(gaps)
        , m_bins(gaps.bins)
        , m_peers(peers)
        // A gradient that is zero but for rounding, as a key's bias has, differs between any two machines.
        , m_isNegligible(gaps.level < 0.01 * peers.level)
    {
    }

    std::optional<Parting> run()
    {
        for (std::size_t at = 0; at < m_bins.size(); ++at) {
            for (const auto test : {&PartingSearch::leavesPeers, &PartingSearch::spikesAlone, &PartingSearch::jumps,
                                    &PartingSearch::isFarOff}) {
                if (const auto parting = (this->*test)(at))
                    return parting;
            }
            m_earlierSize = std::max(m_earlierSize, m_bins[at].size);
            m_earlierPeak = std::max(m_earlierPeak, m_bins[at].peak);
        }
        return {};
    }

private:
    /// One layer's gap lasts, and is many times the other layers' while those are still in step.
    std::optional<Parting> leavesPeers(std::size_t at) const
    {
        constexpr double LeastGap = 0.1;
        constexpr double LeastSuddenGap = 0.02;
        const double size = m_bins[at].size;
        const bool isSudden = at >= FewestEarlierBins && size > Sudden * m_earlierSize;
        const double least = isSudden ? LeastSuddenGap : LeastGap;
        if (size <= least || !arePeersInStep(at) || (m_isNegligible && !isSudden))
            return {};
        // The more layers there are, the further the furthest strays by chance.
        const double times = 6 + 2 * std::log(static_cast<double>(m_peers.count));
        const Peers::Bin& peers = peersAt(at);
        const double limit = std::max({least, times * peers.size, times * peers.shareOfNoise * m_gaps.noise,
                                       4 * sensitivityBefore(at) * peers.size});
        const IndexRange bins = lastingFrom(at);
        if (size <= limit || !holds(bins, limit, at < FewestEarlierBins) || (!isSudden && !staysAhead(bins)))
            return {};
        return Parting{bins, limit};
    }

    /// One layer of the candidate spikes, if only for a step, where it and the others had agreed closely.
    std::optional<Parting> spikesAlone(std::size_t at) const
    {
        constexpr double LeastGap = 0.5;
        if (m_bins[at].peak <= LeastGap || m_bins[at].mean < 0 || at < 2 * FewestEarlierBins || !arePeersInStep(at)
            || m_isNegligible)
            return {};
        const double limit = std::max({LeastGap, Sudden * m_earlierPeak, 2 * Sudden * peersAt(at).peak});
        return m_bins[at].peak > limit ? std::optional(Parting{{at, at + 1}, limit}) : std::nullopt;
    }

    /// It had agreed closely, and is on one side from here to the end.
    std::optional<Parting> jumps(std::size_t at) const
    {
        constexpr double LeastGap = 0.25;
        const double limit = std::max({LeastGap, Sudden * m_earlierSize, m_gaps.noise});
        if (at < 2 * FewestEarlierBins || std::abs(m_bins[at].mean) <= limit
            || !holds({at, m_bins.size()}, limit, true))
            return {};
        return Parting{lastingFrom(at), limit};
    }

    /// It is three times the baseline's or a third of it, from here to the end, which no other seed explains.
    std::optional<Parting> isFarOff(std::size_t at) const
    {
        constexpr double Threefold = 1;
        constexpr double Widest = 1.9;
        const double size = std::abs(m_bins[at].mean);
        if (size <= Threefold || !m_gaps.keepsSign || m_isNegligible || 5 * (m_bins.size() - at) < m_bins.size())
            return {};
        const double byChance =
            m_peers.bins.empty() ? 0 : std::sqrt(2 * std::log(static_cast<double>(m_peers.count))) * peersAt(at).spread;
        const double limit = std::min(Widest, std::max(Threefold + byChance, 2 * m_gaps.noise));
        if (size <= limit || !holds({at, m_bins.size()}, limit, true))
            return {};
        // It set out well before it came so far.
        const double onTheWay = std::max(limit / 3, m_gaps.noise);
        while (at > 0 && m_bins[at - 1].mean * std::copysign(1, m_bins[at].mean) > onTheWay)
            --at;
        return Parting{{at, m_bins.size()}, onTheWay};
    }

    const Peers::Bin& peersAt(std::size_t at) const { return m_peers.bins[m_bins[at].index]; }
    bool arePeersInStep(std::size_t at) const { return !m_peers.bins.empty() && peersAt(at).shareOfNoise <= InStep; }
    IndexRange lastingFrom(std::size_t at) const { return {at, std::min(at + lastingBins(m_gaps), m_bins.size())}; }

    /// How many times its peers' gap this one's was long before: some layers feel rounding more than others.
    double sensitivityBefore(std::size_t at) const
    {
        constexpr double Trifle = 1e-4;
        double own = Trifle;
        double others = Trifle;
        for (std::size_t earlier = 0; at >= FewestEarlierBins && earlier < at / 2; ++earlier) {
            own += m_bins[earlier].size + Trifle;
            others += peersAt(earlier).size + Trifle;
        }
        return own / others;
    }

    /// Where all layers drift apart together, the one that happens to lead is soon caught up with.
    bool staysAhead(IndexRange bins) const
    {
        constexpr double Ahead = 6;
        double lead = 0;
        for (std::size_t at = bins.begin; at < bins.end; ++at)
            lead += m_bins[at].size - Ahead * peersAt(at).size;
        return lead > 0;
    }

    /// Whether three quarters of the bins are beyond the limit; if `onOneSide`, on that of the first.
    bool holds(IndexRange bins, double limit, bool onOneSide) const
    {
        const double side = std::copysign(1, m_bins[bins.begin].mean);
        std::size_t beyond = 0;
        for (std::size_t at = bins.begin; at < bins.end; ++at)
            beyond += (onOneSide ? side * m_bins[at].mean : m_bins[at].size) > limit ? 1 : 0;
        return bins.size() >= FewestLastingBins && 4 * beyond >= 3 * bins.size();
    }

    const BinnedGaps& m_gaps;
    const std::vector<BinnedGaps::Bin>& m_bins;
    const Peers& m_peers;
    bool m_isNegligible;
    double m_earlierSize = 0; ///< the largest before the bin at hand
    double m_earlierPeak = 0;
};

Peers::Bin peersIn(const std::vector<const BinnedGaps*>& members, std::size_t index)
{
    constexpr double Low = 0.25;
    constexpr double MadToDeviation = 1.4826;
    std::vector<double> sizes;
    std::vector<double> peaks;
    std::vector<double> shares;
    std::vector<double> means;
    for (const BinnedGaps* member : members) {
        const auto bin = std::ranges::lower_bound(member->bins, index, {}, &BinnedGaps::Bin::index);
        // A frozen layer agrees whatever happens.
        if (bin == member->bins.end() || bin->index != index || member->noise == 0)
            continue;
        sizes.push_back(bin->size);
        peaks.push_back(bin->peak);
        shares.push_back(bin->size / member->noise);
        means.push_back(bin->mean);
    }
    if (sizes.size() < FewestPeers)
        return {};
    const double centre = quantileOf(means, 0.5);
    for (double& mean : means)
        mean = std::abs(mean - centre);
    return {quantileOf(sizes, Low), quantileOf(peaks, Low), quantileOf(shares, Low),
            MadToDeviation * quantileOf(means, 0.5)};
}

/// The layers of two unrelated runs all come close now and then, so a bin is never calmer than those just before it.
std::vector<Peers::Bin> withRecentPast(const std::vector<Peers::Bin>& bins)
{
    constexpr std::size_t Recent = 8;
    std::vector<Peers::Bin> result = bins;
    for (std::size_t index = 0; index < bins.size(); ++index) {
        // The first few have no past, and go by what follows.
        const std::size_t end = std::min(std::max(index + 1, Recent / 2), bins.size());
        Peers::Bin sums{.shareOfNoise = 0};
        double count = 0;
        for (std::size_t other = end - std::min(end, Recent); other < end; ++other) {
            if (std::isfinite(bins[other].shareOfNoise)) {
                sums.size += bins[other].size;
                sums.shareOfNoise += bins[other].shareOfNoise;
                ++count;
            }
        }
        result[index].size = std::max(bins[index].size, sums.size / std::max(count, 1.0));
        result[index].shareOfNoise = std::max(bins[index].shareOfNoise, sums.shareOfNoise / std::max(count, 1.0));
    }
    return result;
}

} // namespace

Peers peersOf(const std::vector<const BinnedGaps*>& members, std::size_t binCount)
{
    if (members.size() < FewestPeers)
        return {};
    std::vector<double> levels(members.size());
    std::ranges::transform(members, levels.begin(), &BinnedGaps::level);
    Peers peers{std::vector<Peers::Bin>(binCount), members.size(), quantileOf(levels, 0.5)};
    parallelForPoints(members.size() * binCount, binCount,
                      [&](std::size_t index) { peers.bins[index] = peersIn(members, index); });
    peers.bins = withRecentPast(peers.bins);
    return peers;
}

std::size_t lastingBins(const BinnedGaps& gaps)
{
    return std::max(FewestLastingBins, gaps.bins.size() / 10);
}

std::optional<Parting> findParting(const BinnedGaps& gaps, const Peers& peers)
{
    return PartingSearch(gaps, peers).run();
}

} // namespace lockstep::metrics
