#pragma once

#include "models/sources/ByteStream.h"

#include <memory>

class QIODevice;
struct archive;

namespace lockstep {

/// Writes a zip to a device. Its methods return false once the device has refused bytes.
class ZipWriter {
public:
    explicit ZipWriter(QIODevice& device);
    ~ZipWriter();

    /// What `content` throws is passed on.
    bool add(const std::string& name, ByteStream& content);
    bool finish();

private:
    std::unique_ptr<::archive, int (*)(::archive*)> m_archive;
    bool m_isGood = false;
};

} // namespace lockstep
