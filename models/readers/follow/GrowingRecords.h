#pragma once

#include "models/readers/follow/GrowingReader.h"
#include "models/readers/records/RecordReader.h"

namespace lockstep {

/// A table, a file of JSON lines or an event file that is still being written.
class GrowingRecords final : public GrowingReader {
public:
    enum class Coding { Text, Binary };

    /// `reader` has read the file as far as it goes now.
    GrowingRecords(std::unique_ptr<RecordReader> reader, Coding coding);

    bool readMore(Found& found, std::shared_ptr<ByteStream> more, std::stop_token stop) override;

private:
    std::unique_ptr<RecordReader> m_reader;
    Coding m_coding;
};

} // namespace lockstep
