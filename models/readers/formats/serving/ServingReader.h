#pragma once

#include "models/readers/folders/Found.h"
#include "models/sources/ByteStream.h"

#include <stop_token>

// Results of serving benchmarks go into Found::serving. Both functions throw ReadError.
namespace lockstep {

/// Whether the text starts like a result that a benchmark saved as JSON or CSV.
bool isSavedServing(std::string_view head);
void readSavedServing(Found& found, ByteStream& text, std::string_view head);

/// Looks through a text that has been read, and was no training log, for the blocks that benchmarks print.
void findPrintedServing(Found& found, std::string_view head, const std::stop_token& stop);

} // namespace lockstep
