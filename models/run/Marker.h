#pragma once

#include "models/run/Source.h"

#include <optional>

namespace lockstep {

/// The evidence that a mode, such as a compiler, was on.
struct Marker {
    enum class State {
        Seen, ///< a line of the log shows it at work
        Set, ///< a setting asks for it, and the mode is not known to print anything
        Missing, ///< a setting asks for it, but the line that it always prints is not there
    };

    State state = State::Seen;
    std::string text; ///< the line or the setting
    std::optional<Position> position;
};

} // namespace lockstep
