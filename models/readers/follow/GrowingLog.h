#pragma once

#include "models/readers/follow/GrowingReader.h"
#include "models/readers/formats/text/TextReader.h"

namespace lockstep {

/// A text log that is still being written.
class GrowingLog final : public GrowingReader {
public:
    explicit GrowingLog(const std::string& dialect);

    TextResult readFirst(ByteStream& text, std::stop_token stop) { return m_reader.read(text, std::move(stop)); }
    bool readMore(Found& found, std::shared_ptr<ByteStream> more, std::stop_token stop) override;

private:
    TextReader m_reader;
};

} // namespace lockstep
