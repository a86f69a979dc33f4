#pragma once

#include "models/review/LogFolders.h"

namespace lockstep {

/// Where each file goes in a bundle. What was opened apart, or lay apart, is kept apart, or its files might be read as
/// one run.
class BundleLayout {
public:
    BundleLayout(const std::vector<RunEntry>& entries, std::filesystem::path target, int extraFolders);

    /// The path need not be any run's.
    std::string nameOf(const std::filesystem::path& path, const Opened& opened);

private:
    std::filesystem::path m_target;
    LogFolders m_folders;
    std::map<std::pair<const Opened*, std::filesystem::path>, int> m_numbers; ///< of the folders that aren't named
    std::map<std::filesystem::path, const Opened*> m_openedAt;
    std::set<std::filesystem::path> m_taken;
    int m_lastNumber = 0;
};

} // namespace lockstep
