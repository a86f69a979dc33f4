#pragma once

#include "models/readers/formats/Format.h"

namespace lockstep {

/// Inference outputs. Training comes first: a log with a loss stays a run, whatever answers it prints.
Match probeOutputs(OpenFile& file);

/// Reads a file as answers, whatever else it seemed to be. Null if it has none that can be read.
OutputFilePtr readAnswers(const Source& source, const std::stop_token& stop);

} // namespace lockstep
