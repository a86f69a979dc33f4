#pragma once

#include "models/review/Evaluation.h"

#include <QString>

// What a result was made from, and how to make it again.
namespace lockstep {

/// The files that the runs were read from, each once; an archive is one file. Any thread may call it. It reads each
/// file the first time, so keep it off the GUI thread.
std::vector<InputFile> inputFilesOf(const std::vector<RunEntry>& entries, const std::stop_token& stop = {});
std::vector<InputFile> inputFilesOf(const ItemInfo& run, const std::stop_token& stop = {});
/// Of a file on disk as it is now; empty if it can't be read.
std::string sha256Of(const std::filesystem::path& path, const std::stop_token& stop = {});

/// A shell command that gives the same verdicts. `savedReview` is where this state is saved, if it is. Without that
/// it is empty when the review has edits that no option can express.
QString reproducingCommand(const Evaluation& evaluation, const QString& savedReview = {});

} // namespace lockstep
