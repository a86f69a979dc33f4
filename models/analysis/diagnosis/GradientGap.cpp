#include "models/analysis/diagnosis/Detectors.h"

#include "models/analysis/LossScaler.h"
#include "models/analysis/metrics/GrossGap.h"

#include <algorithm>

namespace lockstep::diagnosis {
namespace {

constexpr std::size_t LeastNorms = 8;

/// How far apart two norms must stay. Honest runs' gradients part as their weights do, so less is telling at the start.
struct Factors {
    double atStart = 0;
    double atEnd = 0;
};

constexpr Factors OfModel{1.25, 2};
// A layer's norm is noisier, and there may be thousands.
constexpr Factors OfLayer{2, 3};

/// A norm that is logged after clipping stays at its limit.
bool isClipped(Values norms)
{
    const double highest = std::ranges::max(norms);
    const auto atLimit = std::ranges::count_if(norms, [&](double norm) { return norm > 0.995 * highest; });
    return 3 * atLimit > std::ssize(norms) + 3;
}

/// Whether the median of these logarithms is beyond the factor, and nearly all of them lie well to its side.
bool stayApart(Values ratios, double factor)
{
    const double typical = median(ratios);
    return std::abs(typical) > std::log(factor) && 10 * std::ranges::count_if(ratios, [&](double ratio) {
                                                       return ratio / typical < 0.3;
                                                   }) <= std::ssize(ratios);
}

/// A look at a few of the first and the last records, which spares most metrics the rest.
bool mayBeApart(const Series& baseline, const Series& candidate, Step last, Factors factors)
{
    const auto isApart = [&](std::size_t index, double factor) {
        const auto at = candidate.indexOf(baseline.steps[index]);
        const auto [low, high] = std::minmax({baseline.values[index], candidate.values[at.value_or(0)]});
        return !at || high > std::sqrt(factor) * low;
    };
    const std::size_t end = baseline.steps.upperBound(last);
    std::size_t early = 0;
    std::size_t late = 0;
    for (std::size_t i = 0; i < LeastNorms && end >= LeastNorms; ++i) {
        early += isApart(i, factors.atStart) ? 1 : 0;
        late += isApart(end - 1 - i * std::max<std::size_t>(1, end / 4 / LeastNorms), factors.atEnd) ? 1 : 0;
    }
    return 2 * std::max(early, late) >= LeastNorms;
}

std::optional<Finding> gapIn(const Evidence& evidence, const std::string& name, double negligible = 0)
{
    const bool isOfLayer = name != metric::GradNorm;
    const Factors factors = isOfLayer ? OfLayer : OfModel;
    const Series* before = evidence.baseline.series(name);
    const Series* after = evidence.candidate.series(name);
    if (!before || !after || !mayBeApart(*before, *after, evidence.lastStep, factors))
        return {};
    const Curves all = evidence.sampleOf(name, evidence.lastStep);
    Curves norms;
    std::vector<double> ratios;
    for (std::size_t index = 0; index < all.size(); ++index) {
        // For the whole model 0 means "not measured". For a layer it means that no gradient arrives.
        const auto [low, high] = std::minmax(all.baseline[index], all.candidate[index]);
        if (high > negligible && (low > 0 || (isOfLayer && low == 0))) {
            norms.append(all.steps[index], all.baseline[index], all.candidate[index]);
            ratios.push_back(std::log(std::clamp(all.candidate[index] / all.baseline[index], 1e-9, 1e9)));
        }
    }
    if (ratios.size() < LeastNorms || 2 * ratios.size() < all.size())
        return {};

    const bool startsEqual = medianMagnitude(slice(evidence.curves.delta, 0, 3))
                             <= 1e-3 * medianMagnitude(slice(evidence.curves.baseline, 0, 3));
    IndexRange apart{0, LeastNorms};
    if (!startsEqual || norms.steps.front() > 1 || !stayApart(slice(ratios, 0, LeastNorms), factors.atStart)) {
        apart = {ratios.size() - std::max(LeastNorms, ratios.size() / 4), ratios.size()};
        if (!stayApart(slice(ratios, apart.begin, apart.size()), factors.atEnd))
            return {};
    }
    const double typical = median(slice(ratios, apart.begin, apart.size()));
    const Values lower = slice(typical > 0 ? norms.baseline : norms.candidate, apart.begin, apart.size());
    if (isClipped(lower))
        return {};
    while (apart.begin > 0 && median(sliceBefore(ratios, apart.begin + 1, 3)) / typical > 0.3
           && ratios[apart.begin - 1] / typical > 0.1)
        --apart.begin;
    const Step step = norms.steps[apart.begin];
    Message message =
        median(lower) > 0
            ? Message("gradient-gap").with("ratio", std::exp(typical))
            : Message("gradient-gap/none").with("run", (typical > 0 ? evidence.baseline : evidence.candidate).name);
    return evidence.causeAt(std::move(message).with("norm", name), step, std::exp(typical));
}

} // namespace

std::optional<Finding> findGradientGap(const Evidence& evidence)
{
    if (evidence.differsIn(setting::Seed))
        return {};
    std::vector<Finding> ofLayers;
    std::size_t layers = 0;
    const double negligible = negligibleGradient(evidence.baseline);
    for (const auto& [name, series] : evidence.baseline.metrics) {
        if (name == metric::GradNorm || !isGradNorm(name))
            continue;
        ++layers;
        if (auto gap = gapIn(evidence, name, negligible))
            ofLayers.push_back(std::move(*gap));
    }
    // Where most layers are apart, none is to blame. A lone norm under another name may be anything.
    if (ofLayers.empty() || 2 * ofLayers.size() > layers)
        return gapIn(evidence, metric::GradNorm);
    return std::ranges::min(ofLayers, {},
                            [](const Finding& gap) { return std::pair(*gap.step, -std::abs(std::log(*gap.value))); });
}

} // namespace lockstep::diagnosis
