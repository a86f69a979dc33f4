#pragma once

#include "models/analysis/Comparison.h"

#include <QString>

namespace lockstep {

/// A subcommand's arguments, as typed.
struct Arguments {
    std::vector<std::string> paths;
    bool json = false;

    std::string dialect;
    std::vector<std::string> settings;
    std::vector<std::string> joins;
    std::vector<std::string> splits;
    std::vector<std::string> readings;
    std::string run;

    std::optional<std::string> metric;
    std::optional<std::string> abs;
    std::optional<std::string> rel;
    std::optional<std::string> rule;
    std::optional<std::string> steps;
    std::optional<int> last;
    std::optional<int> warmup;
    std::vector<std::string> waived;
    std::optional<std::string> minSpeedup;
    std::optional<std::string> maxMemoryRatio;
    bool pairByPosition = false;

    std::optional<std::string> shift;
    std::string layout;
    std::vector<std::string> baselines;
    std::vector<std::string> repeats;
    std::vector<std::string> submissions;

    bool follow = false;
    std::optional<int> idleSeconds;

    std::string save;
    bool bundle = false;
    std::vector<std::string> reports;
    std::string junit;

    std::vector<std::string> figures;
    std::optional<std::string> size;
    std::optional<int> dpi;
    std::string title;
    bool logScale = false;
    bool stacked = false;
    std::optional<std::string> smoothing;
    std::string delta;
    std::string trend;
    std::vector<std::string> under;
    std::string chart;

    std::vector<std::string> tables;
    std::vector<std::string> timeTables;
    std::string down;
    std::string across;
    std::string fields;
    std::string order;
    std::vector<std::string> references;
    std::vector<std::string> leftOut;
};

/// Ends a subcommand with exit status 2.
struct Refusal {
    QString text;
};

/// These throw Refusal.
double numberOption(const char* option, const std::string& text, double least);
/// `options`, with what the arguments state in place of its own.
CompareOptions compareOptionsOf(const Arguments& arguments, CompareOptions options = {});

} // namespace lockstep
