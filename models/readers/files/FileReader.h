#pragma once

#include "models/readers/files/FormatReader.h"

namespace lockstep {

struct FileRequest {
    Source source;
    ReadOptions options;
    std::function<void(std::size_t)> onBytesRead;
};

/// Reads a file on disk. An archive gives one entry for each file in it. It never throws.
class FileReader {
public:
    explicit FileReader(FileRequest request);

    /// `bytes` are the file's, if it is open already.
    std::vector<FileContents> read(const std::shared_ptr<ByteStream>& bytes = nullptr);
    /// What has read the file. Null for an archive, and after a failure.
    std::unique_ptr<FormatReader> takeReader() { return std::move(m_reader); }

private:
    void visit(const Source& source, std::shared_ptr<ByteStream> bytes);
    void readContents(const Source& source, std::shared_ptr<ByteStream> packed);
    void readArchive(const Source& source, const std::shared_ptr<PeekStream>& bytes);
    void skip(const Source& source, SkipReason reason, bool isTrouble = false);

    FileRequest m_request;
    std::shared_ptr<ReadBudget> m_budget;
    std::vector<FileContents> m_files;
    std::unique_ptr<FormatReader> m_reader;
};

} // namespace lockstep
