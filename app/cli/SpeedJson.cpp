#include "app/cli/JsonValues.h"

#include "models/analysis/RunHealth.h"
#include "models/text/MessageText.h"

#include <array>

namespace lockstep {
namespace {

// In the order of their enums.
constexpr std::array HealthNames{"complete", "no-error", "ended-early", "no-steps", "crashed", "out-of-memory"};
constexpr std::array MarkerNames{"ran", "set", "not-seen"};

void addPlace(Json& json, const std::optional<Position>& position, const Run& run)
{
    if (position && position->source < run.sources.size() && position->line > 0) {
        json["file"] = run.sources[position->source].displayPath();
        json["line"] = position->line;
    }
}

Json healthJson(const Run& run)
{
    const RunHealth health = healthOf(run);
    Json json{{"state", nameOf(HealthNames, health.state)}};
    if (health.finding) {
        json["message"] = sentence(health.finding->message).toStdString();
        addPlace(json, health.finding->position, run);
    }
    return json;
}

void addDetail(Json& json, const std::string& prefix, const SpeedupDetail& detail)
{
    const auto& interval = detail.interval;
    json[prefix + "median_speedup"] = numberJson(detail.median);
    json[prefix + "speedup_interval"] = interval ? Json::array({interval->low, interval->high}) : Json();
    json[prefix + "no_real_difference"] = interval ? Json(interval->spansOne()) : Json();
}

} // namespace

void addSpeedJson(Json& json, const Run& run, const Performance& performance)
{
    Json& speed = json["performance"];
    speed["samples_per_s_per_device"] = numberJson(performance.samplesPerSPerDevice);
    speed["averaging"] = averagingJson(performance.averaging);
    speed["batch_varies"] = performance.batchVaries;
    speed["stalls"] = Json::array();
    for (const Stall& stall : performance.stalls)
        speed["stalls"].push_back({{"step", numberJson(stall.step)}, {"ms", stall.ms}, {"lost_ms", stall.lostMs}});

    json["health"] = healthJson(run);
    json["markers"] = Json::object();
    for (const auto& [name, marker] : run.markers) {
        json["markers"][name] = {{"state", nameOf(MarkerNames, marker.state)}, {"text", marker.text}};
        addPlace(json["markers"][name], marker.position, run);
    }
}

void addSpeedJson(Json& json, const Speedup& speedup)
{
    addDetail(json, "", speedup.overallDetail);
    addDetail(json, "window_", speedup.windowDetail);
    json["speedup_from_running_mean"] = speedup.fromRunningMean;
    json["extra_startup_ms"] = numberJson(speedup.extraStartupMs);
    json["payback_step"] = numberJson(speedup.paybackStep);
}

} // namespace lockstep
