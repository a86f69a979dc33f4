#include "models/analysis/diagnosis/Detectors.h"

namespace lockstep::diagnosis {
namespace {

constexpr std::size_t LeastPointsForOrder = 8;
constexpr std::size_t LeastPointsLater = 24;
constexpr std::size_t LongestStretch = 256;

struct Stretch {
    double correlation = 0;
    double noise = 0;
    bool hasOtherBatches = false;
};

Stretch examine(const Evidence& evidence, std::size_t begin, std::size_t count)
{
    const Values baseline = slice(evidence.curves.baseline, begin, count);
    const Residuals ours = residualsOf(baseline, differenceOrderFor(count));
    const Residuals theirs = residualsOf(slice(evidence.curves.candidate, begin, count), differenceOrderFor(count));
    const auto [smaller, larger] = std::minmax(ours.size, theirs.size);
    const double level = medianMagnitude(baseline);
    const double match = correlation(ours.values, theirs.values);

    // By chance, a few points correlate more than many.
    const double chance = std::min(0.8, 0.45 + 1.3 / std::sqrt(static_cast<double>(count)));
    // Lost precision adds noise to the same residuals. That lowers the correlation too, but makes one side louder.
    const bool isLouder = larger > 3 * smaller || (count >= 32 && match * larger > (chance + 0.1) * smaller);
    const bool levelsAgree = medianMagnitude(slice(evidence.curves.delta, begin, count)) <= 0.05 * level + 1.5 * larger
                             && std::abs(median(slice(evidence.curves.delta, begin, 8))) <= 0.05 * level + 3 * smaller;
    return {match, smaller, match < chance && !isLouder && levelsAgree && evidence.isAboveRounding(smaller, level)};
}

/// The typical correlation, if most stretches from `begin` to the end look like other batches.
std::optional<double> mismatchFrom(const Evidence& evidence, std::size_t begin)
{
    const std::size_t count = evidence.curves.size() - begin;
    const std::size_t stretches = std::clamp<std::size_t>(count / 64, 1, 16);
    std::vector<double> correlations;
    std::size_t mismatched = 0;
    for (std::size_t index = 0; index < stretches; ++index) {
        const Stretch stretch =
            examine(evidence, begin + index * count / stretches, std::min(count / stretches, LongestStretch));
        correlations.push_back(stretch.correlation);
        mismatched += stretch.hasOtherBatches ? 1 : 0;
    }
    if (3 * mismatched < 2 * stretches || correlations.front() > 0.9)
        return {};
    return median(correlations);
}

/// Chaos takes time to grow; other batches show at once.
bool startsTogether(const Evidence& evidence)
{
    const double noise = examine(evidence, 0, std::min<std::size_t>(evidence.curves.size(), 64)).noise;
    return medianMagnitude(slice(evidence.curves.delta, 0, 3)) < 0.02 * noise
           || medianMagnitude(slice(evidence.curves.delta, 0, 9)) < 0.15 * noise;
}

/// Logs too short to show a step offset can still be too like each other, one record apart, to blame the batches.
bool matchesOneRecordApart(const Curves& curves)
{
    const std::size_t count = std::min(curves.size() - 1, LongestStretch);
    const auto match = [&](Values early, Values late) {
        return residualCorrelation(slice(early, 0, count), slice(late, 1, count));
    };
    return std::max(match(curves.baseline, curves.candidate), match(curves.candidate, curves.baseline)) > 0.97;
}

/// The point at which the delta abruptly turns from quiet to as noisy as it is at the end.
std::optional<std::size_t> abruptChange(Values delta)
{
    const double lateNoise =
        noiseLevel(sliceBefore(delta, delta.size(), std::clamp(delta.size() / 5, LeastPointsLater, LongestStretch)));
    std::size_t change = 0;
    double sum = 0;
    double best = 0;
    for (std::size_t index = delta.size() - 1; index > 0; --index) {
        sum += std::min(std::abs(delta[index] - delta[index - 1]), lateNoise) - 0.4 * lateNoise;
        if (sum > best) {
            best = sum;
            change = index;
        }
    }
    const bool isAbrupt = noiseLevel(sliceBefore(delta, change, 16)) < noiseLevel(slice(delta, change, 16)) / 3;
    return change >= 10 && delta.size() - change >= LeastPointsLater && isAbrupt ? std::optional(change) : std::nullopt;
}

/// A resume says where to look, so fewer points will do than elsewhere.
std::optional<std::size_t> resumeOntoOtherBatches(const Evidence& evidence)
{
    const Values delta = evidence.curves.delta;
    for (const RunSide& side : evidence.sides()) {
        for (const Step step : side.run.resumeSteps) {
            const std::size_t seam = evidence.curves.indexFrom(step);
            if (seam >= 4 && seam + LeastPointsForOrder <= delta.size()
                && noiseLevel(sliceBefore(delta, seam, 16)) < noiseLevel(slice(delta, seam, 16)) / 3
                && mismatchFrom(evidence, seam).value_or(1) < 0.55)
                return seam;
        }
    }
    return {};
}

Message describe(const Evidence& evidence)
{
    static constexpr std::pair<const char*, const char*> suspects[] = {{setting::Dataset, "dataset"},
                                                                       {setting::Seed, "seed"},
                                                                       {setting::Dp, "DP"},
                                                                       {setting::Ga, "GA"},
                                                                       {setting::MicroBatch, "micro batch"}};
    std::string names;
    for (const auto& [key, name] : suspects) {
        if (evidence.differsIn(key))
            names += (names.empty() ? "" : ", ") + std::string(name);
    }
    return names.empty() ? Message("data-order") : Message("data-order/settings").with("settings", names);
}

/// Rounding alone can make wiggles that lie deep inside the tolerance. With no setting to back it, a note on those
/// would only cast doubt on a pass.
bool isIdleGuess(const Evidence& evidence)
{
    return evidence.comparison.verdict == Verdict::Pass && describe(evidence).id() == "data-order"
           && medianMagnitude(evidence.curves.delta) < median(evidence.limits) / 4;
}

} // namespace

std::optional<Finding> findDataOrder(const Evidence& evidence)
{
    const Curves& curves = evidence.curves;
    if (curves.size() < LeastPointsForOrder || matchesOneRecordApart(curves))
        return {};
    const auto report = [&](Message message, std::size_t begin, double match) {
        if (const Run* resumed = runResumingAt(evidence, curves.steps[begin]))
            message = Message("data-order/resume").with("run", resumed->name);
        return evidence.causeAt(std::move(message)
                                    .with("correlation", std::round(match * 100) / 100)
                                    .with("baseline", mean(Values(curves.baseline).subspan(begin)))
                                    .with("candidate", mean(Values(curves.candidate).subspan(begin))),
                                curves.steps[begin], match);
    };
    if (const auto match = mismatchFrom(evidence, 0); match && !startsTogether(evidence))
        return isIdleGuess(evidence) ? std::nullopt : std::optional(report(describe(evidence), 0, *match));
    if (const auto seam = resumeOntoOtherBatches(evidence))
        return report(Message("data-order/later"), *seam, *mismatchFrom(evidence, *seam));
    // Runs that were once together can also part by chaos, so this asks for more.
    if (const auto change = abruptChange(curves.delta)) {
        if (const auto match = mismatchFrom(evidence, *change); match && *match < 0.45)
            return report(Message("data-order/later"), *change, *match);
    }
    return {};
}

} // namespace lockstep::diagnosis
