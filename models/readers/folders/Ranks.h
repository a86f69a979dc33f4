#pragma once

#include "models/run/Run.h"

#include <span>

namespace lockstep {

/// A path that may be that of one rank's log.
struct RankPath {
    /// How far the name alone shows that the number is a rank.
    enum class Certainty {
        Sure, ///< workerlog.3, log.txt.rank3
        Likely, ///< rank_3.log, but lora_rank8.log is no rank
        Possible, ///< node3.log, 3_gpu.log, job.err
    };

    std::string job; ///< the same for all ranks of a job
    std::string jobPath; ///< the path without the rank, to name the run by
    int rank = 0;
    Certainty certainty = Certainty::Possible;
};

/// A path without a rank in it counts as rank -1 of the job of its own name, as log.txt does beside log.txt.rank1.
RankPath rankPathOf(const std::string& path);

/// Whether a file that is named like an error stream is this log's: job.err beside job.out or job.log.
bool isErrorStreamOf(const std::string& path, const std::string& logPath);
bool endsInError(const Finding& finding);
bool tellsOfError(const Run& run);

struct RankFile {
    RankPath path;
    const Run* run = nullptr;
};

/// Whether files of one `job`, in the order of their ranks, bear out that they are one run.
bool areRanksOfOneJob(std::span<const RankFile> files);

} // namespace lockstep
