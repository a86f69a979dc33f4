#include "models/analysis/speed/Bootstrap.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <utility>

namespace lockstep {
namespace {

constexpr std::size_t FewestRecords = 5;
/// Slow spells can last for many steps, so the blocks are long and few. Student's t pays for their small number.
constexpr std::size_t Blocks = 6;
constexpr int Resamples = 2000;
constexpr std::uint64_t Seed = 20240229;

/// Where the drawn blocks start. They depend on nothing but the numbers given, which runs tend to share.
const std::vector<std::size_t>& blockStarts(std::size_t records, std::size_t draws)
{
    thread_local std::size_t drawnFor = 0;
    thread_local std::vector<std::size_t> starts;
    if (std::exchange(drawnFor, records) != records || starts.size() != draws) {
        // The standard fixes this engine's output, but not that of its distributions.
        std::mt19937_64 random(Seed); // NOLINT(bugprone-random-generator-seed): a report must be repeatable
        starts.resize(draws);
        std::ranges::generate(starts, [&] { return random() % records; });
    }
    return starts;
}

/// A circular block bootstrap. With running sums, a block of any length costs two subtractions.
Uncertainty resample(std::span<const Timing> records)
{
    struct Sum {
        double ms = 0;
        double work = 0;
    };
    const std::size_t count = records.size();
    const std::size_t length = (count + Blocks - 1) / Blocks;
    const std::size_t draws = (count + length / 2) / length;
    std::vector<Sum> sums(count + length);
    for (std::size_t i = 0; i + 1 < sums.size(); ++i) {
        const Timing& record = records[i < count ? i : i - count];
        sums[i + 1] = {sums[i].ms + record.totalMs(), sums[i].work + record.work()};
    }

    auto next = blockStarts(count, Resamples * draws).begin();
    const double cost = sums[count].ms / sums[count].work;
    double squares = 0;
    for (int i = 0; i < Resamples; ++i) {
        Sum drawn;
        for (std::size_t block = 0; block < draws; ++block) {
            const std::size_t start = *next++;
            drawn.ms += sums[start + length].ms - sums[start].ms;
            drawn.work += sums[start + length].work - sums[start].work;
        }
        squares += std::pow(std::log(drawn.ms / drawn.work / cost), 2);
    }
    // Blocks vary about the sample's mean, not the true one, and a resample need not be as long as the run.
    const double share = static_cast<double>(length) / static_cast<double>(count);
    return {squares / Resamples * static_cast<double>(draws) * share / (1 - share), 1 / share - 1};
}

/// Student's 97.5% quantile, by Fisher's expansion. The last term makes it hold down to one degree of freedom.
double studentQuantile(double degreesOfFreedom)
{
    const double x = 1 / degreesOfFreedom;
    return 1.959964 + x * (2.372272 + x * (2.822499 + x * (2.555850 + x * 1.589534))) + 1.406 * std::pow(x, 5.7);
}

} // namespace

std::optional<Uncertainty> uncertaintyOf(std::span<const Timing> records)
{
    return records.size() < FewestRecords ? std::nullopt : std::optional(resample(records));
}

double marginOf(const Uncertainty& before, const Uncertainty& after)
{
    const double variance = before.variance + after.variance;
    if (variance == 0)
        return 0;
    const double welch = 1
                         / (std::pow(before.variance / variance, 2) / before.degreesOfFreedom
                            + std::pow(after.variance / variance, 2) / after.degreesOfFreedom);
    return studentQuantile(welch) * std::sqrt(variance);
}

std::optional<Interval> speedupInterval(double speedup, const Uncertainty& before, const Uncertainty& after)
{
    const double factor = std::exp(marginOf(before, after));
    return std::isfinite(factor) ? std::optional(Interval{speedup / factor, speedup * factor}) : std::nullopt;
}

} // namespace lockstep
