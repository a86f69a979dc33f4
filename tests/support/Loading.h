#pragma once

#include "models/readers/Loader.h"
#include "tests/support/Archives.h"
#include "tests/support/Catch.h"
#include "tests/support/Scratch.h"

namespace lockstep::test {

using Points = std::vector<std::pair<Step, double>>;
using Names = std::vector<std::string>;

/// Writes the files into a folder called "work", and loads that folder or one path in it.
inline LoadResult loadFiles(const Members& files, const std::string& path = {})
{
    const Scratch scratch;
    for (const auto& [name, content] : files)
        scratch.write("work/" + name, content);
    return load({scratch.path() / "work" / path});
}

inline Run onlyRun(const LoadResult& result)
{
    INFO((result.skipped.empty() ? "" : result.skipped.front().reason.id()));
    REQUIRE(result.runs().size() == 1);
    return *result.runs().front();
}

inline Run runFrom(const std::string& name, const std::string& content)
{
    return onlyRun(loadFiles({{name, content}}, name));
}

/// The id of the reason why the file gives no run.
inline std::string refusalOf(const std::string& name, const std::string& content)
{
    const LoadResult result = loadFiles({{name, content}}, name);
    REQUIRE(result.runs().empty());
    REQUIRE(!result.skipped.empty());
    CHECK(result.skipped.back().isTrouble);
    return result.skipped.front().reason.id();
}

inline Points pointsOf(const Run& run, std::string_view metricName = metric::Loss)
{
    Points points;
    for (std::size_t index = 0; run.series(metricName) && index < run.series(metricName)->size(); ++index)
        points.emplace_back(run.series(metricName)->steps[index], run.series(metricName)->values[index]);
    return points;
}

inline Names namesOf(const LoadResult& result)
{
    Names names;
    for (const RunPtr& run : result.runs())
        names.push_back(run->name);
    return names;
}

inline Names findingsOf(const ItemInfo& run)
{
    Names ids;
    for (const Finding& finding : run.findings)
        ids.push_back(finding.message.id());
    return ids;
}

inline bool hasFinding(const ItemInfo& run, const std::string& id)
{
    return std::ranges::count(findingsOf(run), id) > 0;
}

} // namespace lockstep::test
