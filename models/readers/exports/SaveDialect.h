#pragma once

#include <filesystem>
#include <string>

namespace lockstep {

/// Checks the JSON and stores it in userDialectFolder() under its name. Throws ReadError.
std::filesystem::path saveUserDialect(const std::string& json);

} // namespace lockstep
