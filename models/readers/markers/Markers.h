#pragma once

#include "models/run/Run.h"

#include <functional>

namespace lockstep {

/// How to tell that a mode was on. All patterns are valid RE2.
struct MarkerRule {
    std::string name;
    std::vector<std::string> lines;
    std::map<std::string, std::string> settings; ///< config key, and a pattern for its whole value in any case
    bool alwaysPrints = false; ///< so a log without any of the lines never ran it
    bool isBuiltIn = false;
    bool replacesBuiltIn = false;

    bool operator==(const MarkerRule&) const = default;
};

struct MarkerCatalog {
    std::vector<MarkerRule> rules;
    std::vector<Message> problems; ///< with the user's files
};

/// The built-in markers and the user's, which replace those of the same name. It stays the same object until a
/// file changes.
std::shared_ptr<const MarkerCatalog> allMarkers();

/// The text of a markers file that holds these.
std::string markersToJson(const std::vector<MarkerRule>& rules);
/// With those of such a text, and none of the user's. Throws ReadError.
MarkerCatalog builtInMarkersWith(const std::string& json);

/// Once a run's config is whole: adds the modes that it asks for and no line showed, and warns of those that
/// should have printed one. Only a text log can lack a line.
void markRequestedModes(Run& run, const MarkerCatalog& catalog,
                        const std::function<bool(const std::string&)>& isLogFormat);

} // namespace lockstep
