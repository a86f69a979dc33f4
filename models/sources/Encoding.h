#pragma once

#include "models/sources/ByteStream.h"

#include <memory>
#include <string_view>

namespace lockstep {

/// How much of a file it takes to tell what it is.
inline constexpr std::size_t TextSampleBytes = 1 << 16;

/// False for programs, pictures and weights. `head` is the beginning of a file in any encoding.
bool looksLikeText(std::string_view head);
/// A job whose log is emptied under it writes on at its old place, after as many NULs as the log had bytes.
bool startsWithHole(std::string_view head);

/// A name as UTF-8, from the encoding that ICU finds it in.
std::string asUtf8(std::string_view bytes);

/// The stream as UTF-8, without byte order marks and NUL padding; line ends stay as they are. ICU names the encoding
/// and Qt decodes it. The result doesn't depend on how the input is split into reads.
std::unique_ptr<ByteStream> decodeText(std::shared_ptr<ByteStream> bytes);

} // namespace lockstep
