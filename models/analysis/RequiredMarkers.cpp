#include "models/analysis/RequiredMarkers.h"

#include "models/run/Characters.h"

namespace lockstep {

std::vector<Finding> lackingMarkers(const Run& candidate, const Rule& rule)
{
    std::vector<Finding> findings;
    for (const std::string& name : rule.markers) {
        const auto found = std::ranges::find_if(
            candidate.markers, [&](const auto& marker) { return lowered(marker.first) == lowered(name); });
        if (found == candidate.markers.end())
            findings.push_back({Message("marker-required/absent").with("name", name), Severity::Error});
        else if (found->second.state == Marker::State::Missing)
            findings.push_back({Message("marker-required/only-set").with("name", name), Severity::Error});
    }
    return findings;
}

} // namespace lockstep
