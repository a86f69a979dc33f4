#include "tests/study/Simulation.h"

#include <bit>
#include <cmath>
#include <numbers>

namespace lockstep::study {
namespace {

double toBfloat16(double value)
{
    const double unit = std::ldexp(1.0, std::ilogb(value) - 7);
    return std::round(value / unit) * unit;
}

} // namespace

double Random::uniform(double low, double high)
{
    return low + (high - low) * static_cast<double>(m_engine() >> 11) * 0x1p-53;
}

double Random::logUniform(double low, double high)
{
    return low * std::pow(high / low, uniform());
}

double Random::normal()
{
    // A count of random bits, smoothed by the remaining ones, is as good as normal and much cheaper.
    const std::uint64_t bits = m_engine();
    const double sum = std::popcount(bits >> 16) + (static_cast<double>(bits & 0xffff) + 0.5) / 65536;
    return (sum - 24.5) / std::sqrt(12 + 1.0 / 12);
}

Run Trace::toRun(std::string name) const
{
    Run run{{.name = std::move(name)}};
    run.resumeSteps = resumeSteps;
    const auto add = [&](const char* metricName, const std::vector<double>& values, int places, bool asBfloat16) {
        Series& series = run.metrics[metricName];
        series.averaging.kind = Averaging::Kind::SingleStep;
        const double scale = std::pow(10.0, places);
        for (std::size_t index = interval - 1; index < values.size(); index += interval) {
            const double value = asBfloat16 ? toBfloat16(values[index]) : values[index];
            series.append(firstStep + static_cast<Step>(index), std::round(value * scale) / scale);
        }
    };
    add(metric::Loss, loss, decimals, isBfloat16);
    add(metric::GradNorm, gradNorm, 3, false);
    add(metric::Lr, rate, 10, false);
    return run;
}

Training::Training(Random& random, std::size_t steps, bool isLoud)
    : m_batchNoise(isLoud ? random.logUniform(0.02, 0.08) : random.logUniform(0.002, 0.008))
{
    const bool isFromScratch = random.chance(0.6);
    const double start = isFromScratch ? random.uniform(7, 12) : random.uniform(1.5, 3);
    const double end = start * (isFromScratch ? random.uniform(0.15, 0.5) : random.uniform(0.4, 0.8));
    const auto length = static_cast<double>(steps);
    const double pace = std::max(4.0, length * random.logUniform(0.02, 0.3));
    const bool isPowerLaw = random.chance(0.5);
    const double peakRate = random.logUniform(1e-5, 1e-3);
    const double warmup = std::ceil(length * random.uniform(0.02, 0.1));

    for (std::size_t index = 0; index < steps; ++index) {
        const auto time = static_cast<double>(index);
        const double left = isPowerLaw ? 1 / (1 + time / pace) : std::exp(-time / pace);
        m_trend.push_back(end + (start - end) * left);
        m_baseline.loss.push_back(drawLoss(random, index));
        m_baseline.gradNorm.push_back((0.5 + 5 * left) * std::exp(0.15 * random.normal()));
        const double decay = 0.55 + 0.45 * std::cos(std::numbers::pi * time / length);
        m_baseline.rate.push_back(peakRate * std::min((time + 1) / warmup, decay));
    }
}

double Training::drawLoss(Random& random, std::size_t index) const
{
    // Real batches have a heavy tail: a few are much harder or easier than the rest.
    const double spread = random.chance(0.02) ? 2.5 : 1;
    return m_trend[index] * std::exp(m_batchNoise * spread * random.normal());
}

Trace Training::noisyRerun(Random& random) const
{
    Trace trace = m_baseline;
    const double noise = std::min(0.002, m_batchNoise * random.logUniform(0.005, 0.3));
    for (std::size_t index = 0; index < steps(); ++index) {
        trace.loss[index] *= 1 + noise * random.normal();
        trace.gradNorm[index] *= 1 + 0.01 * random.normal();
    }
    return trace;
}

Trace Training::chaoticRerun(Random& random, double wander, double growthSteps) const
{
    Trace trace = m_baseline;
    const double memory = 1 - 1 / std::max(3.0, static_cast<double>(steps()) / 20);
    const double growth = std::pow(1e4, 1 / growthSteps);
    const double jitter = std::min(wander, m_batchNoise / 2);
    double size = 1e-4;
    double offset = random.normal();
    for (std::size_t index = 0; index < steps(); ++index) {
        offset = memory * offset + std::sqrt(1 - memory * memory) * random.normal();
        trace.loss[index] *= 1 + size * (wander * offset + jitter * random.normal());
        trace.gradNorm[index] *= 1 + size * 0.1 * random.normal();
        size = std::min(1.0, size * growth);
    }
    return trace;
}

Trace Training::chaoticRerun(Random& random) const
{
    const double wander = random.logUniform(0.0003, 0.005);
    return chaoticRerun(random, wander, random.logUniform(5, static_cast<double>(steps()) / 3));
}

} // namespace lockstep::study
