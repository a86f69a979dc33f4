#pragma once

#include "models/readers/records/SkipReason.h"
#include "models/run/Source.h"

namespace lockstep {

/// A file that gave no item.
struct Skipped {
    Source source;
    Message reason;
    /// True when it keeps the whole from a pass: the file was named, or could be a run or answers but can't be read.
    /// False for what any folder holds, such as checkpoints and pictures.
    bool isTrouble = false;
    Skip kind = Skip::Other; ///< a saved review keeps only the reason

    bool operator==(const Skipped& other) const
    {
        return source.path == other.source.path && source.members == other.source.members && reason == other.reason
               && isTrouble == other.isTrouble;
    }
};

} // namespace lockstep
