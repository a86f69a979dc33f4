#pragma once

#include "models/readers/formats/Database.h"

namespace lockstep::test {

/// A database with the columns of MLflow's that matter.
struct MadeUpStore : Database {
    MadeUpStore()
    {
        execute("CREATE TABLE runs (run_uuid TEXT, name TEXT, status TEXT, start_time INT, lifecycle_stage TEXT)");
        execute("CREATE TABLE metrics (key TEXT, value FLOAT, timestamp INT, run_uuid TEXT, step INT, is_nan INT)");
        execute("CREATE TABLE params (key TEXT, value TEXT, run_uuid TEXT)");
        execute("CREATE TABLE tags (key TEXT, value TEXT, run_uuid TEXT)");
    }

    void start(std::string_view name, std::string_view status = "FINISHED", std::string_view stage = "active")
    {
        execute("INSERT INTO runs VALUES (?1, ?1, ?2, ?3, ?4)", {run = name, status, ++clock, stage});
    }
    void log(std::string_view key, double step, double value, double isNan = 0)
    {
        execute("INSERT INTO metrics VALUES (?, ?, ?, ?, ?, ?)", {key, value, ++clock, run, step, isNan});
    }
    void param(std::string_view key, std::string_view value)
    {
        execute("INSERT INTO params VALUES (?, ?, ?)", {key, value, run});
    }
    void tag(std::string_view key, std::string_view value)
    {
        execute("INSERT INTO tags VALUES (?, ?, ?)", {key, value, run});
    }

    std::string run;
    double clock = 0;
};

} // namespace lockstep::test
