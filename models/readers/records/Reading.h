#pragma once

#include "models/readers/assemble/SettingNames.h"
#include "models/readers/records/SkipReason.h"
#include "models/run/Run.h"

namespace lockstep {

/// What a reader made of one file. Its runs have no sources yet, and a name only if the file holds several.
struct Reading {
    std::vector<Run> runs;
    std::vector<Argument> settings; ///< of a file that has no runs
    SkipReason whyNoRuns;
};

} // namespace lockstep
