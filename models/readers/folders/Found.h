#pragma once

#include "models/readers/assemble/SettingNames.h"
#include "models/readers/folders/JobSigns.h"
#include "models/readers/formats/kernels/KernelTable.h"
#include "models/run/OutputSet.h"
#include "models/run/Run.h"
#include "models/run/Serving.h"

namespace lockstep {

/// What one file, on disk or in an archive, turned out to hold.
struct Found {
    Source source;
    std::string path; ///< fullPath() of the source
    std::vector<Run> runs;
    /// Text without steps, which counts only as a part of some run: another rank's output, or stderr.
    std::optional<Run> fragment;
    std::vector<Argument> settings;
    /// Why it gives no run.
    Message reason;
    /// It should be heard of, whatever TroubleJudge makes of the rest.
    bool isTrouble = false;
    /// Of a file that holds no run.
    KernelSummary summary;
    /// Inference outputs, which are never grouped with other files.
    std::optional<OutputFile> outputs;
    /// Nor are the results of serving benchmarks.
    std::vector<Serving> serving;

    // What its beginning shows, for telling what it may be if it gave no run.
    JobSigns signs = JobSigns::None;
    bool isProse = false;
    std::vector<std::string> fields; ///< of its first record, sorted
    bool hasWordyFields = false; ///< a data set has, and a table of metrics hasn't
    /// It has the fields of answers, but was taken for a data set or a run.
    bool mayHoldAnswers = false;

    bool gaveItem() const { return !runs.empty() || outputs || !serving.empty(); }
};

/// An item, while files are still being added to it.
template <typename Kind>
struct DraftOf {
    Kind run;
    std::string path; ///< of the file or folder that stands for it
};
using Draft = DraftOf<Run>;

} // namespace lockstep
