#include "models/analysis/metrics/Globs.h"

#include "models/run/Workload.h"

#include <fnmatch.h>

namespace lockstep {

bool isBookkeeping(const Run& run, std::string_view name)
{
    return name == metric::MemoryMib || name == metric::TflopsPerDevice || std::ranges::count(SpeedMetrics, name) > 0
           || std::ranges::binary_search(run.bookkeeping, name) || run.timers.contains(std::string(name));
}

bool namesEvaluation(std::string_view name)
{
    return metric::hasWord(name, {"eval", "val", "valid", "validation", "test"});
}

std::vector<std::string> metricsMatching(const Run& run, const std::string& glob)
{
    if (glob.find_first_of("*?[") == std::string::npos || run.series(glob))
        return {};
    std::vector<std::string> names;
    std::vector<std::string> bookkeeping;
    for (const auto& [name, series] : run.metrics) {
        if (!series.empty() && fnmatch(glob.c_str(), name.c_str(), 0) == 0)
            (isBookkeeping(run, name) ? bookkeeping : names).push_back(name);
    }
    return names.empty() ? bookkeeping : names;
}

bool GlobCap::admits(const Finding& finding)
{
    const auto about = finding.message.arguments().find("metric");
    return about == finding.message.arguments().end() || !m_covered.contains(std::get<std::string>(about->second))
           || ++m_alike[{finding.message.id(), finding.severity}] <= MostAlike;
}

} // namespace lockstep
