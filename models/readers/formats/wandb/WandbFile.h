#pragma once

#include "models/readers/formats/wandb/WandbBlocks.h"
#include "models/readers/records/TrackedRun.h"

namespace lockstep {

/// All that is read of a W&B run file. Its console output, environment and artifacts are passed over.
struct WandbFile {
    /// Each row has W&B's own step. The summary also has the last value of each curve.
    TrackedRun run;
    std::optional<int> exitCode;
    double deviceBytes = 0; ///< the most that was in use on any of the process's GPUs
    WandbFaults faults;
};

WandbFile decodeWandb(ByteStream& bytes);

/// A file that decodes to the same.
std::string encodeWandb(const WandbFile& file);

} // namespace lockstep
