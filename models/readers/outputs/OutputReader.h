#pragma once

#include "models/readers/folders/Content.h"

#include <functional>

namespace lockstep {

/// Reads a text file as inference outputs, into Found::outputs, or else through `readTraining`. Training comes
/// first: a log with a loss stays a run, whatever answers it prints. `head` is the start of `bytes`. Throws ReadError.
void readOutputsOrTraining(Found& found, const std::shared_ptr<SalvageStream>& bytes, std::string_view head,
                           const ContentOptions& options,
                           const std::function<void(const std::shared_ptr<ByteStream>&)>& readTraining);

} // namespace lockstep
