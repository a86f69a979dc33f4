#pragma once

#include "models/run/Message.h"

#include <nlohmann/json.hpp>

// The JSON of Lockstep's own files. nlohmann's header is dear to compile, so include this only from .cpp files.
namespace lockstep {

/// Throws a ReadError with `failure`, to which the `line` and the `cause` are added.
nlohmann::json parseOwnJson(std::string_view text, const Message& failure);
/// On one line, unless `indent` is given.
std::string ownJsonText(const nlohmann::json& value, int indent = -1);

/// The file `resources/<name>.json`, which is compiled into the program.
const nlohmann::json& builtInJson(const std::string& name);

/// Null unless the value is an object with this key.
const nlohmann::json& memberOf(const nlohmann::json& value, const std::string& key);
/// Empty unless the value is a string.
std::string textOf(const nlohmann::json& value);
/// The texts of an array, or the one text.
std::vector<std::string> textsOf(const nlohmann::json& value);
/// A pattern, which may be written as an array of alternatives.
std::string patternOf(const nlohmann::json& value);

} // namespace lockstep
