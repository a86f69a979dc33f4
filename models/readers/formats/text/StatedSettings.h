#pragma once

#include "models/readers/assemble/SettingNames.h"
#include "models/readers/formats/text/Notes.h"

#include <array>

namespace lockstep {

/// The settings that a stretch of a log states.
class StatedSettings {
public:
    void add(const Note& note);
    void append(const StatedSettings& later);
    /// Whether there are as many different ones as a launch states, other than of the environment.
    bool showLaunch() const;
    bool hasDump() const;
    std::optional<double> number(std::string_view name) const;
    Config config() const;

private:
    std::array<std::vector<Argument>, 3> m_byKind;
};

} // namespace lockstep
