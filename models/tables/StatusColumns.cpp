#include "models/tables/StatusColumns.h"

#include "models/text/MessageText.h"
#include "models/text/PerformanceText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

constexpr auto HealthId = "health";

QString markerId(const std::string& name)
{
    return "marker." + printable(name);
}

Cell withLine(Cell cell, const std::optional<Position>& position)
{
    if (position && position->line > 0) {
        cell.note = Tr::tr("line %1").arg(position->line);
        cell.toolTip += '\n' + Tr::tr("Click to see it in the log.");
    }
    return cell;
}

const Finding* lossOfLog(const Run& run)
{
    const auto found = std::ranges::find_if(run.findings, [](const Finding& finding) {
        return finding.code() == "source-missing" || finding.code() == "log-gone";
    });
    return found == run.findings.end() ? nullptr : &*found;
}

Cell healthCell(const EvaluatedRun& run)
{
    if (const Finding* lost = lossOfLog(*run.run))
        return {.text = Tr::tr("log missing"), .toolTip = sentence(lost->message), .tone = Tone::Caution};
    const RunHealth health = healthOf(*run.run);
    if (!health.finding)
        return {.text = healthText(health.state), .tone = Tone::Dim};
    return withLine({.text = healthText(health.state),
                     .toolTip = sentence(health.finding->message),
                     .tone = health.hasFailed() ? Tone::Bad : Tone::Caution},
                    health.finding->position);
}

Cell markerCell(const Marker& marker)
{
    Cell cell{.text = markerText(marker.state), .toolTip = printable(marker.text)};
    if (marker.state == Marker::State::Set) {
        cell.toolTip = Tr::tr("Asked for by %1. No line shows it at work.").arg(cell.toolTip);
    } else if (marker.state == Marker::State::Missing) {
        cell.toolTip = Tr::tr("Asked for by %1, but the line that it prints is not there.").arg(cell.toolTip);
        cell.tone = Tone::Caution;
    }
    return withLine(cell, marker.position);
}

} // namespace

RunColumn healthColumn(const Evaluation& evaluation)
{
    const bool allWell = std::ranges::all_of(
        evaluation.runs, [](const EvaluatedRun& run) { return healthOf(*run.run).isWell() && !lossOfLog(*run.run); });
    return {HealthId, Tr::tr("Health"), Tr::tr("How the run ended"), false,
            [allWell](const EvaluatedRun& run) { return allWell ? Cell() : healthCell(run); }};
}

std::vector<RunColumn> markerColumns(const Evaluation& evaluation)
{
    std::set<std::string> names;
    for (const EvaluatedRun& run : evaluation.runs) {
        for (const auto& [name, marker] : run.run->markers)
            names.insert(name);
    }
    std::vector<RunColumn> columns;
    for (const std::string& name : names) {
        const auto cell = [name](const EvaluatedRun& run) {
            const auto found = run.run->markers.find(name);
            return found == run.run->markers.end() ? Cell() : markerCell(found->second);
        };
        columns.push_back(
            {markerId(name), resourceText(name), Tr::tr("The evidence that this mode was on"), false, cell});
    }
    return columns;
}

Place healthPlace(const EvaluatedRun& run)
{
    const auto finding = healthOf(*run.run).finding;
    return {.position = finding ? finding->position : std::nullopt, .run = run.id};
}

Place tellingPlace(const EvaluatedRun& run, const QString& columnId)
{
    for (const auto& [name, marker] : run.run->markers) {
        if (columnId == markerId(name))
            return {.position = marker.position, .run = run.id};
    }
    return columnId == HealthId ? healthPlace(run) : Place();
}

} // namespace lockstep
