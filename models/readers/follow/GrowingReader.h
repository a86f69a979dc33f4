#pragma once

#include "models/readers/folders/Found.h"
#include "models/sources/ByteStream.h"

#include <stop_token>

namespace lockstep {

/// A reader that has reached the end of a file and can go on when the file grows. readContent() leaves one in
/// ContentOptions::growing, where that is set and the format allows; other files are read again from their start.
class GrowingReader {
public:
    virtual ~GrowingReader() = default;

    /// Makes `found`, which is what the bytes so far gave, into what they give together with `more`. These are the
    /// file's own bytes, not decoded; of a text they are whole lines. False if the file must be read from its start
    /// after all. Throws ReadError.
    virtual bool readMore(Found& found, std::shared_ptr<ByteStream> more, std::stop_token stop) = 0;
};

} // namespace lockstep
