#pragma once

#include "models/readers/folders/Found.h"

#include <set>

namespace lockstep {

/// Gives runs the config that their names and the files around them state.
class ConfigBeside {
public:
    /// `files` are all that were found, and must outlive this object. Nothing above `topFolder` counts.
    ConfigBeside(std::span<const Found> files, std::string topFolder);

    /// Adds to the run's config and sources, and derives what follows from it.
    void applyTo(Draft& draft);
    bool wasUsed(const Found& file) const { return m_used.contains(&file); }

    /// Whether a file of this name could hold config for a log of that name beside it.
    static bool couldDescribe(std::string_view configPath, std::string_view logPath);

private:
    struct Folder {
        std::vector<const Found*> configs;
        std::set<std::string> logSubjects;
    };

    static std::optional<Origin> originFor(const Found& config, const Folder& folder, std::string_view logPath);
    void add(Config& config, Run& run, const Found& file, Origin origin);

    std::map<std::string, Folder, std::less<>> m_folders;
    std::string m_topFolder;
    std::set<const Found*> m_used;
};

} // namespace lockstep
