#pragma once

#include "models/readers/records/RecordReader.h"

namespace lockstep {

/// Whether text that begins so is JSON or JSON lines, and not a log that merely prints some.
bool looksLikeJson(std::string_view head);

/// Null unless text that begins so is JSON lines.
std::unique_ptr<RecordReader> jsonLinesReader(std::string_view head);

/// Reads from the start of the UTF-8 text that begins with `head`. A document without series gives settings.
Reading readJson(ByteStream& text, std::string_view head, std::string_view path);

} // namespace lockstep
