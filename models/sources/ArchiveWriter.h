#pragma once

#include "models/sources/Archive.h"

class QIODevice;

namespace lockstep {

/// Writes an archive, or one compressed file, to a device. Its methods return false once the device has refused bytes.
class ArchiveWriter {
public:
    ArchiveWriter(QIODevice& device, Packing packing);

    /// A tar or 7z needs the size. What `content` throws is passed on.
    bool add(const std::string& name, ByteStream& content, std::optional<std::int64_t> size = {});
    bool finish();

private:
    std::unique_ptr<::archive, int (*)(::archive*)> m_archive;
    Packing m_packing;
    bool m_isGood = false;
};

} // namespace lockstep
