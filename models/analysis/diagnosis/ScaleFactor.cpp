#include "models/analysis/diagnosis/Detectors.h"

#include <numbers>

namespace lockstep::diagnosis {
namespace {

std::vector<double> logRatios(const Curves& curves)
{
    std::vector<double> ratios;
    for (std::size_t index = 0; index < curves.size(); ++index) {
        const double ratio = curves.candidate[index] / curves.baseline[index];
        if (std::isfinite(ratio) && ratio > 0)
            ratios.push_back(std::log(ratio));
    }
    return ratios;
}

/// Whether the two differ by plainly less than the factor everywhere, which spares most pairs the logarithms.
bool areAllNearOne(const Curves& curves, double factor)
{
    const auto isNear = [part = 0.99 * (1 - 1 / factor)](double delta, double baseline) {
        return std::abs(delta) <= part * std::abs(baseline);
    };
    return std::ranges::equal(curves.delta, curves.baseline, isNear);
}

double errorOfMedian(Values values)
{
    return 1.25 * noiseLevel(values) / std::sqrt(static_cast<double>(values.size()));
}

/// Runs that diverge can also settle at a ratio, but don't begin at it.
bool isSteady(Values ratios, double typical)
{
    const Values opening = slice(ratios, 0, 5);
    if (std::abs(median(opening) - typical) > std::abs(typical) / 4 + 2 * noiseLevel(ratios))
        return false;
    const std::size_t blocks = std::clamp<std::size_t>(ratios.size() / 5, 1, 8);
    for (std::size_t block = 0; block < blocks; ++block) {
        const Values part = equalPart(ratios, block, blocks);
        if (std::abs(median(part) - typical) > std::min(0.15, std::abs(typical) / 6) + 3 * errorOfMedian(part))
            return false;
    }
    return std::abs(typical) > 6 * errorOfMedian(ratios);
}

double spreadOf(Values values)
{
    const double centre = median(values);
    std::vector<double> distances(values.size());
    std::ranges::transform(values, distances.begin(), [&](double value) { return value - centre; });
    return medianMagnitude(distances);
}

/// A scaled curve has its ups and downs scaled too. One that is stuck at another level has none.
bool movesInProportion(const Curves& curves, double ratio)
{
    const double expected = ratio * spreadOf(curves.baseline);
    const double found = spreadOf(curves.candidate);
    return std::max(expected, found) <= 4 * std::min(expected, found);
}

bool isNear(double ratio, double factor)
{
    return factor > 0 && std::abs(std::abs(std::log(ratio)) - std::abs(std::log(factor))) < 0.03;
}

Message describe(const Evidence& evidence, double ratio)
{
    static constexpr std::pair<const char*, const char*> divisors[] = {
        {setting::Ga, "GA"}, {setting::Dp, "DP"}, {setting::Cp, "CP"}};
    for (const auto& [key, name] : divisors) {
        const auto ours = evidence.baseline.config.number(key);
        const auto theirs = evidence.candidate.config.number(key);
        if (ours && theirs && isNear(ratio, *theirs / *ours))
            return Message("scale-factor/changed-setting")
                .with("setting", name)
                .with("baseline", *ours)
                .with("candidate", *theirs);
    }
    for (const auto& [key, name] : divisors) {
        for (const Run* run : {&evidence.candidate, &evidence.baseline}) {
            if (const auto factor = run->config.number(key); factor && isNear(ratio, *factor))
                return Message("scale-factor/setting").with("setting", name).with("factor", *factor);
        }
    }
    return isNear(ratio, std::numbers::ln2) ? Message("scale-factor/bits") : Message("scale-factor");
}

} // namespace

std::optional<Finding> findScaleFactor(const Evidence& evidence, const std::string& metricName)
{
    const bool isCompared = metricName == evidence.comparison.metric;
    const bool wasAveraged = isCompared && evidence.comparison.aligned.matching != Matching::Direct;
    const Curves curves = wasAveraged ? evidence.curves : evidence.sampleOf(metricName, evidence.lastStep);
    const double least = metric::isLoss(metricName) ? 1.1 : 1.2;
    if (areAllNearOne(curves, least))
        return {};
    const std::vector<double> ratios = logRatios(curves);
    if (ratios.size() < 3 || 2 * ratios.size() < curves.size())
        return {};
    const double typical = median(ratios);
    const double ratio = std::exp(typical);
    if (std::abs(typical) < std::log(least) || !isSteady(ratios, typical) || !movesInProportion(curves, ratio))
        return {};

    Finding finding = evidence.cause(describe(evidence, ratio).with("metric", metricName).with("ratio", ratio),
                                     curves.steps.front(), ratio);
    // Adam hides a scaled gradient from the loss, so a pass does not make this harmless.
    finding.severity = Severity::Warning;
    return finding;
}

} // namespace lockstep::diagnosis
