#pragma once

#include "models/run/Run.h"
#include "models/sources/ByteStream.h"

#include <string>

namespace lockstep {

/// In the config of a run and of each attempt that it replaced, where these are no restarts but other models or modes.
inline constexpr auto SectionKey = "section";

/// Names the parts of a log by the headings above them, as `=== BERT ===`, and the tags on their steps, as `[cinn]`.
class SectionNames final : public ByteStream {
public:
    /// Gives the same bytes, and keeps them unless the log is long.
    ByteStream& watching(ByteStream& text);
    std::size_t read(std::span<char> buffer) override;

    /// Does nothing unless each attempt of the run is whole and has a name of its own.
    void giveTo(Run& run) const;

private:
    ByteStream* m_stream = nullptr;
    std::string m_text;
    bool m_isLong = false;
};

} // namespace lockstep
