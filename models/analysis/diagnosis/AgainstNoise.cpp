#include "models/analysis/diagnosis/Detectors.h"

namespace lockstep::diagnosis {
namespace {

constexpr std::size_t LeastPoints = 5;
constexpr std::size_t EnoughRepeats = 3;
constexpr std::size_t Blocks = 16;

/// Deltas in units of the band's half-width, at the judged steps that the repeats cover.
struct Scaled {
    std::vector<Step> steps;
    std::vector<double> candidate;
    std::vector<std::vector<double>> repeats; ///< each without the steps that it lacks
    double meanDelta = 0;
};

Scaled scaledDeltas(const Evidence& evidence, const NoiseFloor& noise)
{
    const Curves& curves = evidence.curves;
    Scaled scaled{.repeats = std::vector<std::vector<double>>(noise.deltas.size())};
    std::size_t at = 0;
    for (std::size_t index = evidence.windowBegin; index < curves.size(); ++index) {
        while (at < noise.steps.size() && noise.steps[at] < curves.steps[index])
            ++at;
        if (at == noise.steps.size() || noise.steps[at] != curves.steps[index])
            continue;
        const double width = std::max(noise.halfWidth[at], 1e-100);
        scaled.steps.push_back(curves.steps[index]);
        scaled.candidate.push_back(curves.delta[index] / width);
        scaled.meanDelta += (curves.delta[index] - scaled.meanDelta) / static_cast<double>(scaled.steps.size());
        for (std::size_t repeat = 0; repeat < noise.deltas.size(); ++repeat) {
            if (const double delta = noise.deltas[repeat][at]; std::isfinite(delta))
                scaled.repeats[repeat].push_back(delta / width);
        }
    }
    std::erase_if(scaled.repeats, [](const auto& deltas) { return deltas.size() < LeastPoints; });
    return scaled;
}

struct MeanError {
    double variance = 0;
    double independentPoints = 1;
};

/// Neighbouring steps stray together, so the error of a mean comes from block means, and from how alike
/// neighbouring blocks are. A delta that keeps one sign throughout is worth a single point.
MeanError errorOfMean(Values deltas)
{
    const std::size_t blocks = std::min(Blocks, deltas.size());
    double squares = 0;
    double products = 0;
    double previous = 0;
    for (std::size_t block = 0; block < blocks; ++block) {
        const double value = mean(equalPart(deltas, block, blocks));
        squares += value * value;
        products += value * previous;
        previous = value;
    }
    const auto count = static_cast<double>(blocks);
    const double likeness = squares > 0 ? std::clamp(products / squares + 2 / count, 0.0, 1.0) : 0;
    const double independent = std::max(1.0, count * (1 - likeness) / (1 + likeness));
    return {squares / count / independent, independent};
}

/// A t-test of the candidate's mean delta against those of the baseline, which is 0, and its repeats.
bool isBiased(const Scaled& scaled)
{
    const auto repeats = static_cast<double>(scaled.repeats.size());
    double sum = 0;
    double squares = 0;
    double within = 0;
    double freedom = 0;
    for (const auto& deltas : scaled.repeats) {
        const MeanError error = errorOfMean(deltas);
        sum += mean(deltas);
        squares += mean(deltas) * mean(deltas);
        within += error.variance / 2 / repeats; // a delta carries the noise of two runs
        freedom += error.independentPoints;
    }
    const double centre = sum / (repeats + 1);
    const double between = (squares - sum * centre) / repeats;
    // Repeats that agree to the last digit leave no variance, yet a fraction of the rounding is no bias.
    const double variance = std::max({between, within, 1e-3}) * (1 + 1 / (repeats + 1));
    const double tSquared = std::pow(mean(scaled.candidate) - centre, 2) / variance;
    // Wallace's conversion of t to a normal deviate; 3.3 is one chance in a thousand.
    return std::sqrt(freedom * std::log1p(tSquared / freedom)) * (8 * freedom + 1) / (8 * freedom + 3) > 3.3;
}

} // namespace

std::optional<Finding> judgeAgainstNoise(const Evidence& evidence)
{
    if (!evidence.comparison.noise)
        return {};
    const Scaled scaled = scaledDeltas(evidence, *evidence.comparison.noise);
    if (scaled.repeats.empty())
        return {};

    const auto magnitude = [](double value) { return std::abs(value); };
    const auto outside = static_cast<std::size_t>(
        std::ranges::count_if(scaled.candidate, [](double value) { return std::abs(value) > 1 + 1e-6; }));
    const auto furthest = std::ranges::max_element(scaled.candidate, {}, magnitude);
    const bool areFew = scaled.repeats.size() < EnoughRepeats;
    const auto report = [&](Message message, Severity severity, std::optional<Step> step = {}) {
        return Finding{std::move(message)
                           .with("repeats", scaled.repeats.size())
                           .with("count", scaled.steps.size())
                           .with("outside", outside)
                           .with("inside", scaled.steps.size() - outside)
                           .with("delta", scaled.meanDelta),
                       severity, step};
    };
    if (10 * outside > scaled.steps.size() || std::abs(*furthest) > 5) {
        const Step step = scaled.steps[static_cast<std::size_t>(furthest - scaled.candidate.begin())];
        return report((areFew ? Message("beyond-noise/few") : Message("beyond-noise")).with("step", step),
                      Severity::Warning, step);
    }
    if (isBiased(scaled))
        return report(areFew ? Message("beyond-noise/bias-few") : Message("beyond-noise/bias"), Severity::Warning);
    // Agreement is no comfort where the candidate is NaN, or where the repeats cover little of the window.
    const std::size_t finite = evidence.curves.size() - evidence.windowBegin;
    if (finite < evidence.comparison.judged.size() || 2 * scaled.steps.size() < finite)
        return {};
    return report(areFew ? Message("within-noise/few") : Message("within-noise"), Severity::Info);
}

} // namespace lockstep::diagnosis
