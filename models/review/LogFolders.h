#pragma once

#include "models/review/ReviewState.h"

#include <QString>

#include <set>

namespace lockstep {

/// Tells the logs' own folders, which reports and bundles name, from those above the logs, which they don't. A folder
/// is the logs' own if it lies in one that was opened, if it is one of several that were opened, or if a run has its
/// name or some config from it.
class LogFolders {
public:
    /// With `extra` more folders above each thing that was opened.
    explicit LogFolders(const std::vector<RunEntry>& entries, int extra = 0);

    /// The deepest folder above the path, or the path itself, that is not named. The path need not be any run's.
    std::filesystem::path baseOf(const std::filesystem::path& path, const Opened& opened) const;

private:
    struct Group {
        std::set<std::filesystem::path> opened; ///< folders
        std::set<std::filesystem::path> files; ///< that were opened; a path may lead into one that is an archive
        std::set<std::filesystem::path> named;

        std::filesystem::path baseOf(const std::filesystem::path& path) const;
    };

    void add(const RunEntry& entry);

    std::map<const Opened*, Group> m_groups;
};

/// With any user's home folder as `~`, and URLs without their user.
QString withoutUsers(QString text);

} // namespace lockstep
