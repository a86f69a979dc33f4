#pragma once

#include "models/readers/assemble/SettingNames.h"
#include "models/run/Series.h"

#include <map>

namespace lockstep {

/// All that is read of a run in MLflow's database. Its other tags, traces and models are passed over.
struct MlflowRun {
    struct Point {
        Step step = 0;
        double milliseconds = 0; ///< since 1970
        double value = 0;
    };

    std::string name;
    std::string status;
    std::string commit;
    std::vector<Argument> parameters;
    std::map<std::string, std::vector<Point>> metrics; ///< each in the order written
};

/// Whether it is an SQLite file that is named like MLflow's, or has MLflow's columns. `head` has TextSampleBytes.
bool looksLikeMlflowStore(std::string_view head, std::string_view name);

/// The runs that are not deleted, oldest first. Throws ReadError if the database is damaged or lacks a table.
std::vector<MlflowRun> decodeMlflow(std::string bytes);

/// A database that decodes to the same.
std::string encodeMlflow(std::span<const MlflowRun> runs);

} // namespace lockstep
