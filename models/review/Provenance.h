#pragma once

#include "models/review/Evaluation.h"

#include <QString>

// What a result was made from, and how to make it again.
namespace lockstep {

class ByteStream;

/// The files that the runs were read from, each once; an archive is one file, and a masked copy has its original's size
/// and hash. Any thread may call it. It reads each file the first time, so keep it off the GUI thread.
std::vector<InputFile> inputFilesOf(std::span<const RunEntry> entries, const std::stop_token& stop = {});
std::vector<InputFile> inputFilesOf(const RunEntry& entry, const std::stop_token& stop = {});
InputFile inputFileOf(const Source& source, const Opened& opened, const std::stop_token& stop = {});

/// The size and hash of the rest of the stream. Throws ReadError.
InputFile hashOf(ByteStream& bytes);
/// Of a file on disk as it is now; empty if it can't be read.
std::string sha256Of(const std::filesystem::path& path, const std::stop_token& stop = {});

/// A shell command that gives the same verdicts in the folder of the logs. `savedReview` is where this state is saved,
/// if it is. Without that it is empty when the review has edits that no option can express.
QString reproducingCommand(const Evaluation& evaluation, const QString& savedReview = {});

} // namespace lockstep
