#pragma once

#include "models/readers/json/JsonValue.h"

#include <optional>
#include <string>

namespace lockstep {

/// The error that a record holds in the place of a reply.
std::optional<std::string> errorOf(const JsonValue& record);

/// What a script's own record says went wrong, though it has a reply: a bad status, or NaN among its numbers.
std::optional<std::string> faultBesideReply(const JsonValue& record);

} // namespace lockstep
