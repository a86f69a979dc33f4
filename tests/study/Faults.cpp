#include "tests/study/Faults.h"

#include <algorithm>
#include <cmath>

namespace lockstep::study {
namespace {

constexpr double ClearSize = 0.04;

/// Picks where a fault begins, between these fractions of the run, and expects the finding to point there.
std::size_t chooseOnset(Trial& trial, double low, double high)
{
    const auto index =
        static_cast<std::size_t>(trial.random.uniform(low, high) * static_cast<double>(trial.training.steps()));
    trial.step = static_cast<Step>(index + 1);
    return index;
}

/// Multiplies by `factorAt(time)`, where time runs from 0 at `begin` to 1 at the end.
template <typename FactorAt>
void scaleFrom(std::vector<double>& values, std::size_t begin, FactorAt factorAt)
{
    for (std::size_t index = begin; index < values.size(); ++index)
        values[index] *= factorAt(static_cast<double>(index - begin) / static_cast<double>(values.size() - begin));
}

void scaleBy(std::vector<double>& values, std::size_t begin, double factor)
{
    scaleFrom(values, begin, [=](double) { return factor; });
}

template <typename Shape>
void drift(Trial& trial, double size, Shape shape)
{
    const double sign = trial.random.chance(0.75) ? 1 : -1;
    scaleFrom(trial.candidate.loss, chooseOnset(trial, 0.15, 0.7),
              [=](double time) { return 1 + sign * size * shape(time); });
    trial.isClear = size >= ClearSize;
}

void reshuffle(Trial& trial, std::size_t begin)
{
    for (std::size_t index = begin; index < trial.training.steps(); ++index) {
        trial.candidate.loss[index] *= trial.training.drawLoss(trial.random, index) / trial.baseline.loss[index];
        trial.candidate.gradNorm[index] *= std::exp(0.2 * trial.random.normal());
    }
}

void otherBatches(Trial& trial, double from)
{
    const std::size_t begin = chooseOnset(trial, from, from);
    reshuffle(trial, begin);
    trial.isClear = trial.training.steps() - begin >= 30;
}

void offset(Trial& trial, double size)
{
    const double shift = trial.random.chance(0.5) ? size : -size;
    trial.candidate.firstStep -= shift;
    trial.value = shift;
}

void scale(Trial& trial, std::vector<double>& values, double size)
{
    const double factor = trial.random.chance(0.5) ? size : 1 / size;
    scaleBy(values, 0, factor);
    trial.value = factor;
    trial.isClear = size >= 1.25;
}

/// The gap is widest at first, and partly closes as both runs learn.
void apartFrom(Trial& trial, std::size_t begin, double size)
{
    scaleFrom(trial.candidate.loss, begin, [=](double time) { return 1 + size * (0.2 + 0.8 * std::exp(-5 * time)); });
    trial.isClear = size >= ClearSize;
}

void backward(Trial& trial, double size)
{
    scaleFrom(trial.candidate.gradNorm, 0, [=](double time) { return 1 + size * std::exp(-5 * time); });
    trial.isClear = size >= 0.1;
}

void otherRate(Trial& trial, double size)
{
    scaleBy(trial.candidate.rate, chooseOnset(trial, 0.1, 0.7), 1 + size);
    trial.isClear = size >= ClearSize;
}

void stopLearning(Trial& trial, double from)
{
    const std::size_t begin = chooseOnset(trial, from, from);
    const Training& training = trial.training;
    for (std::size_t index = begin; index < training.steps(); ++index)
        trial.candidate.loss[index] *= training.trend(begin) / training.trend(index);
    const double lost = 1 - training.trend(training.steps() - 1) / training.trend(begin);
    trial.isClear = lost >= std::max(0.1, 6 * training.batchNoise());
}

void freeze(Trial& trial, double from)
{
    std::vector<double>& loss = trial.candidate.loss;
    const auto begin = loss.begin() + static_cast<std::ptrdiff_t>(chooseOnset(trial, from, from));
    std::fill(begin, loss.end(), trial.random.chance(0.5) ? 0 : *begin);
    trial.isClear = trial.training.batchNoise() >= 0.02 || trial.candidate.loss.back() == 0;
}

/// A rise that fades by a factor of e in `fadeSteps`.
void bump(std::vector<double>& loss, std::size_t begin, double size, double fadeSteps)
{
    for (std::size_t index = begin; index < std::min(loss.size(), begin + 200); ++index)
        loss[index] *= 1 + size * std::exp(-static_cast<double>(index - begin) / fadeSteps);
}

void spike(Trial& trial, double size)
{
    const double fadeSteps =
        trial.random.logUniform(0.3, std::min(20.0, static_cast<double>(trial.training.steps()) / 20));
    bump(trial.candidate.loss, chooseOnset(trial, 0.2, 0.9), size, fadeSteps);
    trial.isClear = size >= std::max(0.1, 6 * trial.training.batchNoise());
}

void badResume(Trial& trial, double size)
{
    const std::size_t seam = chooseOnset(trial, 0.2, 0.8);
    trial.candidate.resumeSteps = {*trial.step};
    bump(trial.candidate.loss, seam, size, trial.random.uniform(8, 30));
    trial.isClear = size >= ClearSize;
}

constexpr std::array Sizes = {0.02, 0.05, 0.15, 0.5};

constexpr Fault Faults[] = {
    {"drift, linear", "drift", Sizes,
     [](Trial& trial, double size) { drift(trial, size, [](double time) { return time; }); }},
    {"drift, speeding up", "drift", Sizes,
     [](Trial& trial, double size) {
         const double power = trial.random.uniform(1.2, 2);
         drift(trial, size, [=](double time) { return std::pow(time, power); });
     }},
    {"drift, levelling off", "drift", Sizes,
     [](Trial& trial, double size) {
         const double pace = trial.random.uniform(3, 8);
         drift(trial, size, [=](double time) { return 1 - std::exp(-pace * time); });
     }},
    {"drift, sudden", "drift", Sizes,
     [](Trial& trial, double size) { drift(trial, size, [](double) { return 1.0; }); }},
    {"other batches from", "data-order", {0.75, 0.5, 0.25, 0}, otherBatches},
    {"steps offset by", "step-offset", {1, 2, 20, 30000}, offset},
    {"loss scaled by",
     "scale-factor",
     {1.1, 1.44, 2, 8},
     [](Trial& trial, double size) { scale(trial, trial.candidate.loss, size); }},
    {"grad norm scaled by",
     "scale-factor",
     {1.1, 1.44, 2, 8},
     [](Trial& trial, double size) { scale(trial, trial.candidate.gradNorm, size); }},
    {"forward pass",
     "first-step/forward",
     {0.005, 0.02, 0.05, 0.15},
     [](Trial& trial, double size) { apartFrom(trial, 0, size); }},
    {"backward pass", "first-step/backward", {0.03, 0.1, 0.3, 1}, backward},
    {"optimizer",
     "first-step/optimizer",
     {0.005, 0.02, 0.05, 0.15},
     [](Trial& trial, double size) { apartFrom(trial, 1, size); }},
    {"learning rate", "lr-schedule", Sizes, otherRate},
    {"stops learning from", "flat", {0.5, 0.25, 0.1, 0}, stopLearning},
    {"frozen from", "flat", {0.8, 0.5, 0.25, 0}, freeze},
    {"spike", "spike", {0.05, 0.15, 0.5, 2}, spike},
    {"jump at a resume", "resume-jump", Sizes, badResume},
};

constexpr HonestRerun HonestReruns[] = {
    {"bit for bit", [](Trial& trial) { trial.candidate = trial.baseline; }},
    {"rounding noise", [](Trial& trial) { trial.candidate = trial.training.noisyRerun(trial.random); }},
    {"chaotic growth", [](Trial& trial) { trial.candidate = trial.training.chaoticRerun(trial.random); }},
    {"one logs 2 decimals", [](Trial& trial) { trial.candidate.decimals = 2; }},
    {"loss in bfloat16", [](Trial& trial) { trial.baseline.isBfloat16 = trial.candidate.isBfloat16 = true; }},
    {"logs every 5th step", [](Trial& trial) { trial.candidate.interval = 5; }},
    {"rate logged a step late",
     [](Trial& trial) { std::shift_right(trial.candidate.rate.begin(), trial.candidate.rate.end(), 1); }},
    {"clean resume",
     [](Trial& trial) { trial.candidate.resumeSteps = {static_cast<Step>(chooseOnset(trial, 0.2, 0.8))}; }},
    {"both spike",
     [](Trial& trial) {
         const std::size_t begin = chooseOnset(trial, 0.2, 0.9);
         const double size = trial.random.logUniform(0.1, 2);
         bump(trial.baseline.loss, begin, size, 2);
         bump(trial.candidate.loss, begin, size * trial.random.uniform(0.8, 1.25), 2);
     }},
};

} // namespace

std::span<const Fault> faults()
{
    return Faults;
}

std::span<const HonestRerun> honestReruns()
{
    return HonestReruns;
}

} // namespace lockstep::study
