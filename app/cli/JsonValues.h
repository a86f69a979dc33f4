#pragma once

#include "models/analysis/Comparison.h"

#include <nlohmann/json.hpp>

// The parts that the JSON documents are made of.
namespace lockstep {

using Json = nlohmann::ordered_json;

/// Null when unknown or not finite, and an integer when whole.
Json numberJson(std::optional<double> value);
Json settingJson(const Setting& setting);
Json verdictJson(Verdict verdict);
Json findingsJson(const std::vector<Finding>& findings, const ItemInfo& run);
void addConfig(const Config& config, Json& json);
Json runJson(const Run& run, const Performance& performance);
Json comparisonJson(const Comparison& comparison, const Run& baseline, const Run& candidate);

} // namespace lockstep
