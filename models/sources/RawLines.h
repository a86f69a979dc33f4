#pragma once

#include "models/run/Message.h"
#include "models/run/Source.h"

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace lockstep {

struct RawLine {
    std::uint32_t number = 0;
    std::string text; ///< UTF-8, without colour codes or secrets
};

struct RawLines {
    std::vector<RawLine> lines;
    std::size_t target = 0; ///< index of the line that was asked for
    std::optional<Message> problem; ///< why there are none: the file changed or is gone, or the format has no lines
};

/// Reads the line at `position` again, with up to `context` lines on either side. It may have to decompress
/// the source up to there, so keep it off the GUI thread.
RawLines readRawLines(const Source& source, Position position, int context, std::stop_token stop = {});

} // namespace lockstep
