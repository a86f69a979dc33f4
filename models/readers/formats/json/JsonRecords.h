#pragma once

#include "models/readers/json/JsonValue.h"
#include "models/readers/records/RecordCollector.h"

namespace lockstep {

/// Adds an object as one record. Nested objects give names such as `train/loss`.
void addRecord(RecordCollector& collector, const JsonValue& object);

/// An object's plain values and short lists, under dotted names.
std::vector<Argument> settingsIn(const JsonValue& object);

/// True for the line of settings that some writers put before their records.
bool isSettingsRecord(const JsonValue& object);

/// True for a key that only wraps what is under it, such as `metrics`.
bool isWrapperKey(std::string_view key);

} // namespace lockstep
