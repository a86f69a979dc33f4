#pragma once

#include "models/analysis/Comparability.h"

namespace lockstep {

/// Configs with the same digest give the same differingKeys() of that class, against any config.
std::string settingsDigest(const Config& config, SettingClass settingClass);

} // namespace lockstep
