#pragma once

#include "models/readers/folders/Content.h"

#include <functional>

namespace lockstep {

/// Reads a text file as inference outputs, into Found::outputs, or else through `readTraining`. Training comes
/// first: a log with a loss stays a run, whatever answers it prints. `text` is the start of `bytes` as UTF-8,
/// and all of them unless `isLong`. Throws ReadError.
void readOutputsOrTraining(Found& found, const std::shared_ptr<SalvageStream>& bytes, std::string_view text,
                           bool isLong, const ContentOptions& options,
                           const std::function<void(const std::shared_ptr<ByteStream>&)>& readTraining);

/// Reads a file again, as answers whatever else it seemed to be. Empty if it has none that can be read.
std::optional<OutputFile> readAnswers(const Found& found, const std::stop_token& stop);
/// Makes these all that the file gave.
void takeAnswers(Found& found, OutputFile answers);

} // namespace lockstep
