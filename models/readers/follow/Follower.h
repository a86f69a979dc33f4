#pragma once

#include "models/readers/Loader.h"
#include "models/sources/Files.h"

namespace lockstep {

/// Keeps what load() gives for some paths up to date, by polling: network mounts send no word of a change.
class Follower {
public:
    Follower(std::vector<std::filesystem::path> paths, std::string dialect);

    /// Reads what is new, and says whether there was anything. A run whose files are unchanged stays the same object.
    bool poll(const std::stop_token& stop = {});
    const LoadResult& result() const { return m_result; }
    /// The logs that the last poll found cut short or replaced, and read again from their start.
    const std::vector<Source>& rewritten() const { return m_rewritten; }

private:
    std::vector<FileStamp> stamps(const std::stop_token& stop) const;

    std::vector<std::filesystem::path> m_paths;
    LoadOptions m_options;
    std::optional<std::vector<FileStamp>> m_stamps;
    LoadResult m_result;
    std::vector<Source> m_rewritten;
};

} // namespace lockstep
