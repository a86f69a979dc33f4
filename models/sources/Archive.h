#pragma once

#include "models/sources/Streams.h"

#include <vector>

struct archive;

namespace lockstep {

enum class Packing { Zip, SevenZip, Tar, Gzip, Bzip2, Xz, Zstd };

/// Whether it is of one stream, and not of several files.
inline bool isCompression(Packing packing)
{
    return packing >= Packing::Gzip;
}

/// The files of a zip, tar or 7z, one after another. As a stream, it gives the bytes of the current one.
/// Nothing is ever written to disk.
class Archive final : public ByteStream {
public:
    struct Member {
        std::string name; ///< UTF-8, with slashes
        bool isRegular = true; ///< false for a link, a pipe or a device
    };

    /// How much of a stream's beginning isArchive() needs.
    static constexpr std::size_t HeadBytes = 512;
    static bool isArchive(std::string_view head);
    static std::optional<Packing> packingOf(std::string_view head);

    /// `bytes` with gzip, bzip2, xz or zstd compression undone, if it has any.
    static std::shared_ptr<PeekStream> decompressed(std::shared_ptr<ByteStream> bytes,
                                                    const std::shared_ptr<ReadBudget>& budget);

    Archive(const std::shared_ptr<PeekStream>& input, std::shared_ptr<ReadBudget> budget);
    /// A zip from the file that starts at `offset` on, without a look at its index.
    Archive(const std::shared_ptr<SeekableStream>& zip, std::int64_t offset, std::shared_ptr<ReadBudget> budget);

    /// How far the current file starts behind that offset.
    std::int64_t memberOffset() const;

    /// Moves to the next file, passing over folders. Throws ReadError.
    std::optional<Member> next();
    std::size_t read(std::span<char> buffer) override;

private:
    struct Callbacks;

    void open();
    [[noreturn]] void fail();

    std::shared_ptr<ByteStream> m_input;
    std::shared_ptr<SeekableStream> m_seekable; ///< the same stream, if it can seek
    std::shared_ptr<ReadBudget> m_budget;
    std::vector<char> m_buffer = std::vector<char>(std::size_t{1} << 16);
    std::exception_ptr m_inputError; ///< exceptions can't pass through libarchive, so they wait here
    bool m_isEncrypted = false;
    std::unique_ptr<::archive, int (*)(::archive*)> m_archive;
};

} // namespace lockstep
