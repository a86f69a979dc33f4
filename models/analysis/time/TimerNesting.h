#pragma once

#include <optional>
#include <span>
#include <string>

namespace lockstep {

/// Which of the names is of the timer that runs around that one.
std::optional<std::size_t> parentTimer(const std::string& name, std::span<const std::string> names);
/// It times the fetching of batches.
bool isDataTimer(const std::string& name);
/// It runs on few steps, and is left out of the others.
bool isOccasionalTimer(const std::string& name);

} // namespace lockstep
