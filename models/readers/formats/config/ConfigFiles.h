#pragma once

#include "models/readers/formats/Format.h"

#include <vector>

namespace lockstep {

/// Files that are named as settings are, and MLflow's parameters and tags.
Match probeConfig(OpenFile& file);

/// The values of a YAML file under dotted names. Throws ReadError if it is malformed.
std::vector<Argument> yamlSettings(const std::string& text);

/// Lines of `name = value` or `name: value`, under the `[section]` above them: TOML, INI and dumps of arguments.
std::vector<Argument> listedSettings(std::string_view text);

/// The flags and exported variables of a shell script, which is never run. What can't be known without running it
/// is left out: anything under a condition, and values that depend on arguments, the environment or a loop.
std::vector<Argument> scriptSettings(std::string_view text);

} // namespace lockstep
