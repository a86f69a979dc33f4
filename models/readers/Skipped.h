#pragma once

#include "models/run/Message.h"
#include "models/run/Source.h"

namespace lockstep {

/// A file that gave no item.
struct Skipped {
    Source source;
    Message reason;
    /// True when it keeps the whole from a pass: the file was named, or could be a run or answers but can't be read.
    /// False for what any folder holds, such as checkpoints and pictures.
    bool isTrouble = false;

    bool operator==(const Skipped& other) const
    {
        return source.path == other.source.path && source.members == other.source.members && reason == other.reason
               && isTrouble == other.isTrouble;
    }
};

} // namespace lockstep
