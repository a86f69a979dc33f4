#pragma once

#include "models/readers/formats/Database.h"
#include "models/run/Recording.h"
#include "models/sources/ByteStream.h"

#include <stop_token>

// A reader for each kind of profile. They throw ReadError.
namespace lockstep {

/// In the Chrome trace format, as PyTorch, Paddle and Ascend write it.
bool looksLikeTrace(std::string_view head);
/// On all cores, in pieces of about that size.
Recording readTrace(ByteStream& text, std::size_t pieceBytes = 1 << 18);

/// Ascend's `kernel_details.csv`, or msprof's `op_summary.csv`.
bool looksLikeAscendTable(std::string_view head);
Recording readAscendTable(ByteStream& text);

/// An export of Nsight Systems, or Ascend's database. Empty for a database that is neither.
std::optional<Recording> readProfileDatabase(Database& database, const std::stop_token& stop = {});

/// What stands for a profile in a bundle: the recording, as JSON.
bool looksLikeStoredRecording(std::string_view head);
std::string storedRecording(const Recording& recording);
Recording readStoredRecording(ByteStream& bytes);

} // namespace lockstep
