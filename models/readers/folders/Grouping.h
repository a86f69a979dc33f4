#pragma once

#include "models/readers/files/FileContents.h"

namespace lockstep {

/// A run, while files are still being added to it.
struct LocatedRun {
    Run run;
    std::string path; ///< of the file or folder that stands for it
};

struct Grouped {
    std::vector<LocatedRun> runs; ///< in the order of their first files
    std::vector<bool> isUsed; ///< for each file, whether it is a part of a run
};

/// Joins the runs of `files` that are parts of one run. docs/formats.md has the rules.
Grouped groupFiles(std::span<FileContents> files);

} // namespace lockstep
