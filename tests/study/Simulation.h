#pragma once

#include "models/run/Run.h"

#include <random>

namespace lockstep::study {

/// The standard's distributions differ between libraries; these give one study everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed)
        : m_engine(seed)
    {
    }

    double uniform(double low = 0, double high = 1);
    double logUniform(double low, double high);
    double normal();
    bool chance(double probability) { return uniform() < probability; }

private:
    std::mt19937_64 m_engine;
};

/// What a simulated run logs. Index 0 is step `firstStep`.
struct Trace {
    std::vector<double> loss;
    std::vector<double> gradNorm;
    std::vector<double> rate;
    Step firstStep = 1;
    std::vector<Step> resumeSteps;
    int decimals = 6;
    bool isBfloat16 = false;
    std::size_t interval = 1;

    Run toRun(std::string name) const;
};

/// A model and its data: a falling curve, and the noise that each batch adds to it.
class Training {
public:
    /// Batch noise is 0.2–0.8% of a quiet loss and 2–8% of a loud one.
    Training(Random& random, std::size_t steps, bool isLoud);

    std::size_t steps() const { return m_trend.size(); }
    double trend(std::size_t index) const { return m_trend[index]; }
    /// As a fraction of the loss.
    double batchNoise() const { return m_batchNoise; }
    /// The loss on a fresh batch.
    double drawLoss(Random& random, std::size_t index) const;

    const Trace& baseline() const { return m_baseline; }
    /// The same batches with independent rounding noise on each step.
    Trace noisyRerun(Random& random) const;
    /// The same batches with a difference that grows from the last bit until it wanders by `wander` of the loss.
    Trace chaoticRerun(Random& random, double wander, double growthSteps) const;
    /// The same, with a wander of 0.03–0.5% that is reached within a third of the run.
    Trace chaoticRerun(Random& random) const;

private:
    double m_batchNoise;
    std::vector<double> m_trend;
    Trace m_baseline;
};

} // namespace lockstep::study
