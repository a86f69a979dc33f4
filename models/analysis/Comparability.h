#pragma once

#include "models/run/Config.h"

#include <set>
#include <string>
#include <vector>

namespace lockstep {

/// What it does to a comparison when a setting differs, gravest first.
enum class SettingClass {
    Work, ///< model shape, sequence length, global batch: no pass unless waived
    Batches, ///< may change the batches or the first weights
    Cost, ///< marks the speedup and the memory
    Subject, ///< usually what is being tested
    Other,
    Noise, ///< paths, hosts, ports
};

SettingClass classOf(std::string_view key);
/// Orders keys within their class: the lower, the more it tells.
std::size_t rankOf(std::string_view key);

struct SettingDifference {
    std::string key;
    SettingClass settingClass = SettingClass::Other;
    std::optional<Setting> baseline; ///< empty when it is known on the other side only, which changes nothing
    std::optional<Setting> candidate;
    bool waived = false;

    bool isKnownOnBothSides() const { return baseline && candidate; }
};

/// Gravest first.
std::vector<SettingDifference> configDifferences(const Config& baseline, const Config& candidate,
                                                 const std::set<std::string>& waived = {});

/// The common keys of one class that both runs state, with different values.
std::vector<std::string> differingKeys(const Config& baseline, const Config& candidate, SettingClass settingClass);
/// Whether both state any setting whose difference would have an effect. If not, nothing is known of fairness.
bool sharesTellingSetting(const Config& baseline, const Config& candidate);

} // namespace lockstep
