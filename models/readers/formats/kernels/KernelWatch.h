#pragma once

#include "models/readers/formats/kernels/KernelTable.h"
#include "models/sources/ByteStream.h"

#include <memory>

namespace lockstep {

/// Passes text on unchanged, and keeps the kernel summary that goes by. A summary may stand anywhere in a log.
class KernelWatch final : public ByteStream {
public:
    explicit KernelWatch(std::shared_ptr<ByteStream> text);

    std::size_t read(std::span<char> buffer) override;
    /// Reads on to the end of a summary that has begun. It has no kernels if none did.
    KernelSummary finish();

private:
    void watch(std::string_view text);

    std::shared_ptr<ByteStream> m_text;
    KernelTable m_table;
    std::string m_line;
};

} // namespace lockstep
