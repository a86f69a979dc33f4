#include "models/analysis/diagnosis/Detectors.h"
#include "models/analysis/diagnosis/Suspects.h"
#include "models/run/Ranges.h"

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

/// Runs that diverge can also settle at a ratio, but don't begin at it.
bool isSteady(Values ratios, double typical)
{
    // Skewed losses on other batches have a steady median ratio too, though many lie on the other side.
    if (6 * std::ranges::count_if(ratios, [=](double ratio) { return ratio * typical < 0; }) > std::ssize(ratios))
        return false;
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
    return medianMagnitude(mapped(values, [&](double value) { return value - centre; }));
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

/// Where several settings changed by the ratio, the one that was chosen is named.
std::optional<Message> changedDivisor(const Evidence& evidence, double ratio)
{
    for (const Suspect& suspect :
         suspectsOf(evidence.baseline, evidence.candidate, evidence.comparison.differences, effect::Divisor)) {
        const auto ours = evidence.baseline.config.number(suspect.key);
        const auto theirs = evidence.candidate.config.number(suspect.key);
        const bool isDivisor = suspect.fits && suspect.effects != effect::Any && !suspect.isAlias;
        if (isDivisor && ours > 0 && theirs && isNear(ratio, *theirs / *ours))
            return Message("scale-factor/changed-setting")
                .with("key", suspect.key)
                .with("baseline", *ours)
                .with("candidate", *theirs);
    }
    return {};
}

std::optional<Message> matchingSetting(const Evidence& evidence, double ratio)
{
    if (auto changed = changedDivisor(evidence, ratio))
        return changed;
    for (const char* key : {setting::Ga, setting::Cp, setting::Dp, setting::Tp, setting::Pp, setting::Ep}) {
        for (const Run* run : {&evidence.candidate, &evidence.baseline}) {
            if (const auto factor = run->config.number(key); factor && isNear(ratio, *factor))
                return Message("scale-factor/setting").with("key", key).with("factor", *factor);
        }
    }
    return {};
}

/// The ratio over the first records, if it holds there as exactly as only a divisor makes it. Scaled gradients change
/// the course of training, so it need not last.
std::optional<double> openingRatio(const Curves& curves, Values ratios)
{
    const Values opening = slice(ratios, 0, 3);
    const auto [low, high] = std::ranges::minmax(opening);
    const bool isExact = high - low < 0.03 && std::abs(opening[0]) > std::log(1.9);
    return curves.steps.front() <= 1 && isExact ? std::optional(std::exp(opening[0])) : std::nullopt;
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
    double ratio = std::exp(typical);
    if (std::abs(typical) < std::log(least) || !isSteady(ratios, typical) || !movesInProportion(curves, ratio)) {
        const auto opening = openingRatio(curves, ratios);
        if (!opening || !matchingSetting(evidence, *opening))
            return {};
        ratio = *opening;
    }
    Message message =
        matchingSetting(evidence, ratio)
            .value_or(isNear(ratio, std::numbers::ln2) ? Message("scale-factor/bits") : Message("scale-factor"));
    Finding finding =
        evidence.cause(std::move(message).with("metric", metricName).with("ratio", ratio), curves.steps.front(), ratio);
    // Adam hides a scaled gradient from the loss, so a pass does not make this harmless.
    finding.severity = Severity::Warning;
    return finding;
}

} // namespace lockstep::diagnosis
