#pragma once

#include "models/readers/files/FileContents.h"

namespace lockstep {

/// A run, while files are still being added to it.
struct LocatedRun {
    Run run;
    std::string path; ///< of the file or folder that stands for it
};

/// Joins the runs of `files` that are parts of one run. docs/formats.md has the rules.
/// They come in the order of their first files.
std::vector<LocatedRun> groupFiles(std::span<FileContents> files);

} // namespace lockstep
