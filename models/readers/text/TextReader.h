#pragma once

#include "models/run/Run.h"
#include "models/sources/ByteStream.h"

#include <stop_token>
#include <string>
#include <vector>

namespace lockstep {

struct TextOptions {
    /// The name or file of a dialect, in place of detection.
    std::string dialect;
    /// Goes into each Position.
    std::uint32_t source = 0;
    /// How much is scanned at a time. It doesn't change the result.
    std::size_t chunkBytes = std::size_t{1} << 19;
};

struct TextResult {
    /// Without name or sources, and with its health checked. Several models or modes in one stdout are its
    /// replaced attempts.
    Run run;
    /// False for text such as a README. True also for a launch that ended before its first step.
    bool isTrainingLog = false;
};

/// Reads a log from UTF-8 without a byte order mark. Lines are numbered at LF. A bare CR also ends a record, which
/// then has its own offset but shares its line number, as in `grep -n`.
///
/// Throws ReadError if the dialect is unknown or malformed, or if the stream fails before any step was read; a later
/// failure is a finding. When stopped, it returns what it has.
TextResult readText(ByteStream& stream, const TextOptions& options = {}, std::stop_token stop = {});

} // namespace lockstep
