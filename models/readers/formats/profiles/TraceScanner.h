#pragma once

#include "models/readers/formats/profiles/ProfileEvents.h"

namespace lockstep {

/// What a stretch of a trace's list of events holds.
struct ScannedEvents {
    /// Where one of Ascend's arrows from an operator ends: at the start of its kernel.
    struct FlowEnd {
        std::int64_t time = 0;
        std::uint64_t correlation = 0;
    };

    ProfileEvents events;
    std::vector<FlowEnd> flowEnds;
    bool isAscend = false;
    std::size_t brokenEvents = 0;
    std::size_t length = 0; ///< of the text that was taken; what is left starts with an unfinished event
    bool endsList = false; ///< what is left follows the list
};

/// Reads events of the Chrome trace format from a text that starts between two of them. With `isLast`, no more text
/// will come.
///
/// It is no JSON parser, because profilers write what those refuse: raw control characters, stray backslashes and
/// `inf`. An event that can't be read is counted and passed over.
ScannedEvents scanEvents(std::string_view text, bool isLast);

/// Where the last event of the text seems to start, or 0. It may be wrong, as inside an event's own list of objects.
std::size_t lastEventStart(std::string_view text);

} // namespace lockstep
