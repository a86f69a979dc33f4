#pragma once

#include "models/run/Run.h"

namespace lockstep {

/// How a run ended.
struct RunHealth {
    /// From well to ill.
    enum class State {
        Complete,
        NoError, ///< the log doesn't say how far it meant to go
        EndedEarly,
        NoSteps,
        Crashed,
        OutOfMemory,
    };

    State state = State::NoError;
    std::optional<Finding> finding; ///< that says so, with the telling line

    bool isWell() const { return state <= State::NoError; }
    bool hasFailed() const { return state >= State::NoSteps; }
};

RunHealth healthOf(const Run& run);

} // namespace lockstep
