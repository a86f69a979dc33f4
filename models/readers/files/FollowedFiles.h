#pragma once

#include "models/readers/files/FileReader.h"

#include <mutex>

namespace lockstep {

/// Remembers how far each file was read. Several threads may read through it at once.
class FollowedFiles {
public:
    /// As FileReader, but a file that has not changed is not read, and one that has grown is read from where it ended.
    /// The last line of a file that was written to lately waits for its line break.
    std::vector<FileContents> read(const FileRequest& request);

    /// Forgets the files that no read() has asked for since the last call.
    void forgetUnread();
    /// The logs that were cut short or replaced since the last call.
    std::vector<Source> takeRewritten();

private:
    class File;

    std::mutex m_mutex;
    std::map<std::filesystem::path, std::shared_ptr<File>> m_files;
    std::map<std::filesystem::path, std::shared_ptr<File>> m_earlierFiles;
    std::vector<Source> m_rewritten;
};

} // namespace lockstep
