#pragma once

#include <string>

namespace lockstep {

/// An RE2 group that matches any of the patterns under `key` in `resources/names/<table>.json`.
std::string namePattern(const std::string& table, const std::string& key);

} // namespace lockstep
