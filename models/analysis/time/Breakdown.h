#pragma once

#include "models/run/Recording.h"

namespace lockstep {

/// A part of a step, in the baseline and in the candidate.
struct TimePart {
    enum class Kind {
        Timer,
        RestOfTimer, ///< what the timers inside the one of that name leave
        Unexplained, ///< what all timers leave of the step
        Compute,
        Category, ///< of compute
        Communication, ///< exposed
        Copies, ///< exposed
        Idle,
        HostState, ///< of idle time
        Others, ///< in a waterfall, the small parts together
    };

    Kind kind = Kind::Timer;
    std::string name; ///< a timer's own, or the word that scripts see
    double beforeMs = 0;
    double afterMs = 0;
    int depth = 0;
    bool hasParts = false; ///< they follow it, one deeper, and add up to it
    std::size_t index = 0; ///< its Category or HostState

    double deltaMs() const { return afterMs - beforeMs; }
};

/// A step taken apart. Of a run by itself, before and after are the same.
struct Breakdown {
    enum class Source { Timers, Profiles };

    Source source = Source::Timers;
    bool isPerStep = true; ///< else of whole recordings, since one marks no steps
    double beforeMs = 0;
    double afterMs = 0;
    std::vector<TimePart> parts; ///< those without parts of their own add up to the step
    double hiddenDeltaMs = 0; ///< the change in the communication that compute hides

    double deltaMs() const { return afterMs - beforeMs; }
    /// The parts that add up to the step. The one that explains most of its change comes first.
    std::vector<TimePart> changes() const;
    /// The same in at most so many parts, largest first: those that explain the change, those that offset it, `Others`.
    std::vector<TimePart> waterfall(std::size_t mostParts) const;
    /// The outermost part that explains most, or whichever inside it explains half of that. Null without parts.
    const TimePart* mainPart() const;
};

} // namespace lockstep
