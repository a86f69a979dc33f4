#pragma once

#include "models/readers/formats/outputs/OutputBuilder.h"
#include "models/readers/json/JsonValue.h"

// Keys and passwords among the settings are left out, since a review is passed around.
namespace lockstep {

/// The engine's arguments, versions and environment variables on a line of its log.
void stateLoggedSettings(std::string_view text, std::uint32_t line, OutputBuilder& builder);

/// The model and the sampling settings that a record holds.
void stateRequestSettings(const JsonValue& record, std::uint32_t line, OutputBuilder& builder);

} // namespace lockstep
