#pragma once

#include "models/run/Run.h"

#include <algorithm>
#include <functional>

namespace lockstep::test {

inline Series seriesOf(const std::vector<double>& values, Step first = 1, Step interval = 1)
{
    Series series;
    for (const double value : values) {
        series.append(first, value);
        first += interval;
    }
    return series;
}

inline Series seriesOver(int first, int last, const std::function<double(Step)>& valueAt, int interval = 1)
{
    Series series;
    for (int step = first; step <= last; step += interval)
        series.append(step, valueAt(step));
    return series;
}

inline Run runOf(std::string name, Series loss)
{
    Run run;
    run.name = std::move(name);
    run.metrics[metric::Loss] = std::move(loss);
    return run;
}

inline void configure(Run& run, const std::map<std::string, double>& settings)
{
    for (const auto& [key, number] : settings)
        run.config.set(key, Setting::fromNumber(number, Origin::Log));
}

inline const Finding* findingOf(const std::vector<Finding>& findings, std::string_view code)
{
    const auto found = std::ranges::find(findings, code, &Finding::code);
    return found == findings.end() ? nullptr : &*found;
}

} // namespace lockstep::test
