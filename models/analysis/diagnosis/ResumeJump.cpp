#include "models/analysis/diagnosis/Detectors.h"

namespace lockstep::diagnosis {
namespace {

/// Whether the value at `index` breaks with the changes on both sides of it.
bool jumpsAt(const Series& rates, std::size_t index)
{
    if (index < 2 || index >= rates.size())
        return false;
    const auto slopeInto = [&](std::size_t at) {
        return at < rates.size()
                   ? std::abs(rates.values[at] - rates.values[at - 1]) / (rates.steps[at] - rates.steps[at - 1])
                   : 0;
    };
    const double before = rates.values[index - 1];
    const double after = rates.values[index];
    return std::abs(after - before) > 0.05 * std::max(before, after)
           && std::abs(after - before) > 1.5 * Rounding(rates.values).unitAt(std::min(before, after))
           && slopeInto(index) > 2 * std::max(slopeInto(index - 1), slopeInto(index + 1));
}

std::optional<Message> rateJump(const Run& run, const Run& other, Step resumeStep)
{
    const Series* rates = run.series(metric::Lr);
    const std::size_t index = rates ? rates->steps.lowerBound(resumeStep) : 0;
    if (!rates || !jumpsAt(*rates, index))
        return {};
    // A planned decay can fall on a checkpoint; then the other run has it too.
    const Series* otherRates = other.series(metric::Lr);
    const double after = rates->values[index];
    if (const auto at = otherRates ? otherRates->indexOf(rates->steps[index]) : std::nullopt;
        at && std::abs(otherRates->values[*at] - after) <= 0.02 * after)
        return {};
    return Message("resume-jump/lr").with("before", rates->values[index - 1]).with("after", after);
}

std::optional<Message> lossJump(const Evidence& evidence, Step resumeStep, double sign)
{
    const Values delta = evidence.curves.delta;
    const std::size_t index = evidence.curves.indexFrom(resumeStep);
    const Values before = sliceBefore(delta, index, 8);
    const Values after = slice(delta, index, 4);
    if (before.size() < 2 || after.empty())
        return {};
    const double jump = sign * (mean(after) - mean(before));
    const double noise = std::max(noiseLevel(sliceBefore(delta, index, 32)), noiseLevel(slice(delta, index, 32)));
    const double trend = std::abs(mean(before) - mean(sliceBefore(delta, index, 16)));
    if (std::abs(jump) <= std::max({evidence.limits[index], 3 * noise, 3 * trend}))
        return {};
    return Message("resume-jump").with("jump", jump);
}

} // namespace

const Run* runResumingAt(const Evidence& evidence, Step step)
{
    constexpr std::size_t Near = 3;
    const std::size_t index = evidence.curves.indexFrom(step);
    for (const RunSide& side : evidence.sides()) {
        for (const Step resumeStep : side.run.resumeSteps) {
            const std::size_t seam = evidence.curves.indexFrom(resumeStep);
            if (std::max(seam, index) - std::min(seam, index) <= Near)
                return &side.run;
        }
        const Series& own = *side.run.series(evidence.comparison.metric);
        const Series& other = *side.otherRun.series(evidence.comparison.metric);
        const bool beginsLate = own.size() > 1 && own.steps[0] - other.steps[0] > Near * (own.steps[1] - own.steps[0]);
        if (index <= Near && beginsLate)
            return &side.run;
    }
    return nullptr;
}

std::optional<Finding> findResumeJump(const Evidence& evidence)
{
    for (const RunSide& side : evidence.sides()) {
        for (const Step resumeStep : side.run.resumeSteps) {
            if (resumeStep > evidence.lastStep)
                continue;
            auto message = rateJump(side.run, side.otherRun, resumeStep);
            if (!message)
                message = lossJump(evidence, resumeStep, side.sign);
            if (message)
                return evidence.causeAt(std::move(*message).with("run", side.run.name), resumeStep);
        }
    }
    return {};
}

} // namespace lockstep::diagnosis
