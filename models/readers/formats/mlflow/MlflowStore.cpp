#include "models/readers/formats/mlflow/MlflowStore.h"

#include "models/readers/formats/Database.h"
#include "models/readers/formats/FileNames.h"
#include "models/sources/Limits.h"
#include "models/sources/ReadBudget.h"

#include <cmath>
#include <limits>

namespace lockstep {
namespace {

constexpr std::string_view NameTag = "mlflow.runName";
constexpr std::string_view CommitTag = "mlflow.source.git.commit";

/// MLflow stores infinity as the largest number, and NaN as 0 with a flag.
double storedValue(double value, bool isNan)
{
    if (isNan)
        return std::nan("");
    return std::abs(value) == std::numeric_limits<double>::max() ? std::copysign(HUGE_VAL, value) : value;
}

} // namespace

bool looksLikeMlflowStore(std::string_view head, std::string_view name)
{
    return head.starts_with("SQLite format 3")
           && (isNamedLikeMlflowStore(name) || head.find("run_uuid") != std::string_view::npos);
}

std::vector<MlflowRun> decodeMlflow(std::string bytes)
{
    using Row = Database::Row;
    Database database(std::move(bytes));
    for (const char* table : {"runs", "metrics", "params", "tags"}) {
        if (!database.hasTable(table))
            throw ReadError(Message("unreadable/no-table").with("table", table));
    }

    std::vector<MlflowRun> runs;
    std::map<std::string, std::size_t> places;
    database.forEachRow(
        "SELECT run_uuid, name, status FROM runs WHERE lifecycle_stage IS NOT 'deleted' ORDER BY start_time, run_uuid",
        [&](const Row& row) {
            if (runs.size() == limit::RunsInFile)
                throw ReadRefused(Message("limit/runs").with("most", limit::RunsInFile));
            places[row.text(0)] = runs.size();
            runs.push_back({.name = row.text(1).empty() ? row.text(0) : row.text(1), .status = row.text(2)});
        });
    // Each query gives a run's id and a key first.
    const auto forEachOfRun = [&](const char* sql, const auto& take) {
        database.forEachRow(sql, [&](const Row& row) {
            const auto place = places.find(row.text(0));
            if (const std::string key = row.text(1); place != places.end() && key.size() <= limit::NameBytes)
                take(runs[place->second], key, row);
        });
    };
    forEachOfRun("SELECT run_uuid, key, value FROM tags", [](MlflowRun& run, const std::string& key, const Row& row) {
        if (key == NameTag)
            run.name = row.text(2);
        else if (key == CommitTag)
            run.commit = row.text(2);
    });
    forEachOfRun("SELECT run_uuid, key, value FROM params ORDER BY key",
                 [](MlflowRun& run, const std::string& key, const Row& row) {
                     if (run.parameters.size() < limit::ConfigSettings)
                         run.parameters.push_back({key, row.text(2)});
                 });
    // MLflow's samples of the machine's load have steps of their own.
    forEachOfRun("SELECT run_uuid, key, step, timestamp, value, is_nan FROM metrics NOT INDEXED",
                 [](MlflowRun& run, const std::string& key, const Row& row) {
                     if (!key.starts_with("system/"))
                         run.metrics[key].push_back(
                             {row.number(2), row.number(3), storedValue(row.number(4), row.number(5) != 0)});
                 });
    return runs;
}

std::string encodeMlflow(std::span<const MlflowRun> runs)
{
    Database database;
    database.execute("BEGIN");
    database.execute("CREATE TABLE runs (run_uuid, name, status, start_time, lifecycle_stage)");
    database.execute("CREATE TABLE metrics (run_uuid, key, step, timestamp, value, is_nan)");
    database.execute("CREATE TABLE params (run_uuid, key, value)");
    database.execute("CREATE TABLE tags (run_uuid, key, value)");
    for (std::size_t place = 0; place < runs.size(); ++place) {
        const MlflowRun& run = runs[place];
        const std::string id = std::to_string(place);
        database.execute("INSERT INTO runs VALUES (?, ?, ?, ?, 'active')",
                         {id, run.name, run.status, static_cast<double>(place)});
        database.execute("INSERT INTO tags VALUES (?, ?, ?)", {id, CommitTag, run.commit});
        for (const Argument& parameter : run.parameters)
            database.execute("INSERT INTO params VALUES (?, ?, ?)", {id, parameter.name, parameter.text});
        for (const auto& [key, points] : run.metrics) {
            for (const auto& [step, milliseconds, value] : points) {
                database.execute("INSERT INTO metrics VALUES (?, ?, ?, ?, ?, ?)",
                                 {id, key, step, milliseconds, value, std::isnan(value) ? 1.0 : 0.0});
            }
        }
    }
    database.execute("COMMIT");
    return database.bytes();
}

} // namespace lockstep
