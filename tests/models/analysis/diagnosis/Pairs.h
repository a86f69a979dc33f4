#pragma once

#include "models/analysis/Comparison.h"
#include "models/analysis/diagnosis/Diagnosis.h"
#include "tests/support/Catch.h"
#include "tests/support/Runs.h"

namespace lockstep::test {

using Curve = std::function<double(Step)>;
using Ids = std::vector<std::string>;

/// Between -1 and 1, and always the same for one step and seed.
inline double jitter(Step step, int seed)
{
    const double scrambled = std::sin(step * 12.9898 + seed * 78.233) * 43758.5453;
    return 2 * (scrambled - std::floor(scrambled)) - 1;
}

inline double trendAt(Step step)
{
    return 2 + 4 * std::exp(-step / 100);
}

inline double lossAt(Step step)
{
    return trendAt(step) + 0.05 * jitter(step, 1);
}

inline double rerunAt(Step step)
{
    return lossAt(step) + 0.001 * jitter(step, 2);
}

inline Curve roundedTo(double perUnit, const Curve& curve)
{
    return [=](Step step) { return std::round(curve(step) * perUnit) / perUnit; };
}

/// The usual baseline, and a candidate to explain.
struct Pair {
    Run baseline;
    Run candidate;
    CompareOptions options;
    std::vector<RunPtr> repeats;

    explicit Pair(const Curve& candidateAt, int last = 400, const Curve& baselineAt = lossAt)
        : baseline(runOf("base", seriesOver(1, last, baselineAt)))
        , candidate(runOf("new", seriesOver(1, last, candidateAt)))
    {
    }

    void log(const char* metricName, const Curve& baselineAt, const Curve& candidateAt)
    {
        const auto last = static_cast<int>(baseline.series(metric::Loss)->steps.back());
        baseline.metrics[metricName] = seriesOver(1, last, baselineAt);
        candidate.metrics[metricName] = seriesOver(1, last, candidateAt);
    }

    void set(const char* key, double baselineValue, double candidateValue)
    {
        configure(baseline, {{key, baselineValue}});
        configure(candidate, {{key, candidateValue}});
    }

    Comparison result() const { return compare(baseline, candidate, options, repeats); }

    std::vector<Finding> findings() const { return diagnose(baseline, candidate, result()); }

    Ids ids() const
    {
        Ids result;
        for (const Finding& finding : findings())
            result.push_back(finding.message.id());
        return result;
    }

    /// Requires that this is the whole diagnosis.
    Finding only(const std::string& id) const
    {
        REQUIRE(ids() == Ids{id});
        return findings().front();
    }
};

inline std::string textIn(const Finding& finding, const std::string& argument)
{
    return std::get<std::string>(finding.message.arguments().at(argument));
}

} // namespace lockstep::test
