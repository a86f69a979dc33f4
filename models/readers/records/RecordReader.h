#pragma once

#include "models/readers/records/Reading.h"
#include "models/sources/ByteStream.h"

namespace lockstep {

/// Reads a file of records, and can go on from its end when it grows.
class RecordReader {
public:
    virtual ~RecordReader() = default;

    /// Reads what follows the bytes given before. A text must have been cut at a line end.
    virtual void read(ByteStream& more) = 0;
    /// What all the bytes so far hold.
    virtual Reading snapshot() const = 0;

    Reading readOn(ByteStream& more)
    {
        read(more);
        return snapshot();
    }
};

} // namespace lockstep
