#include "models/readers/formats/mlflow/MlflowReader.h"

#include "models/readers/formats/Database.h"
#include "models/readers/formats/mlflow/MlflowStore.h"
#include "models/readers/records/TrackedRun.h"
#include "models/run/Ranges.h"
#include "models/sources/Limits.h"

#include <algorithm>

namespace lockstep {
namespace {

using Point = MlflowRun::Point;

/// A value that is logged without a step gets 0.
bool hasSteps(const std::vector<Point>& points)
{
    return std::ranges::any_of(points, [](const Point& point) { return point.step != 0; });
}

/// The database has a line for each value. Those of one step are one row, until a key comes again.
void addRows(TrackedRun& tracked, const MlflowRun& stored, bool bySteps)
{
    std::vector<std::pair<const Point*, std::size_t>> values;
    for (std::size_t key = 0; key < tracked.keys.size(); ++key) {
        for (const Point& point : stored.metrics.at(tracked.keys[key]))
            values.emplace_back(&point, key);
    }
    std::ranges::stable_sort(values, {},
                             [](const auto& value) { return std::pair(value.first->step, value.first->milliseconds); });
    const auto loss = tracked.lossKey();
    std::vector<std::size_t> rowsAtLastValue(tracked.keys.size());
    for (const auto& [point, key] : values) {
        const auto step = bySteps ? std::optional(point->step) : std::nullopt;
        if (rowsAtLastValue[key] == tracked.rows.size() || tracked.rows.back().step != step)
            tracked.rows.push_back({step});
        rowsAtLastValue[key] = tracked.rows.size();
        tracked.rows.back().values.push_back({key, point->value});
        if (key == loss)
            tracked.rows.back().seconds = point->milliseconds / 1000;
    }
}

std::optional<Run> runOfStored(const MlflowRun& stored)
{
    TrackedRun tracked{.name = stored.name, .commit = stored.commit, .settings = stored.parameters};
    tracked.hasEnded = stored.status != "RUNNING" && stored.status != "SCHEDULED";
    if (stored.status == "FAILED" || stored.status == "KILLED")
        tracked.failure = "MLflow: " + stored.status;
    for (const auto& [key, points] : stored.metrics) {
        if (points.size() == 1 && !hasSteps(points))
            tracked.summary[key] = points.front().value;
        else
            tracked.keys.push_back(key);
    }

    const auto keyHasSteps = [&](const std::string& key) { return hasSteps(stored.metrics.at(key)); };
    const auto loss = tracked.lossKey();
    const bool bySteps = loss ? keyHasSteps(tracked.keys[*loss]) : std::ranges::any_of(tracked.keys, keyHasSteps);
    const auto isOfOtherAxis = [&](const std::string& key) { return keyHasSteps(key) != bySteps; };
    const std::string leftOut = joinedWith(filtered(tracked.keys, isOfOtherAxis), ", ");
    std::erase_if(tracked.keys, isOfOtherAxis);
    addRows(tracked, stored, bySteps);

    std::optional<Run> run = runOf(tracked, "mlflow");
    if (run && !leftOut.empty())
        run->findings.push_back({Message("left-out/no-steps").with("names", leftOut)});
    return run;
}

} // namespace

Match probeMlflow(OpenFile& file)
{
    constexpr std::size_t MagicBytes = 16;
    if (!file.head(MagicBytes).starts_with("SQLite") || !looksLikeMlflowStore(file.head(), file.path))
        return {};
    const auto read = [&file](ByteStream& bytes) {
        refuseIfUnmerged(file.source);
        Reading reading;
        for (const MlflowRun& stored : decodeMlflow(readAll(bytes, limit::DatabaseBytes))) {
            if (auto run = runOfStored(stored))
                reading.runs.push_back(std::move(*run));
        }
        if (reading.runs.empty())
            reading.whyNoRuns = {Skip::NoValues, Message("not-a-log/no-values")};
        return contentsOf(std::move(reading));
    };
    return {Score::Certain, read};
}

} // namespace lockstep
