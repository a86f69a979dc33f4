#pragma once

#include "models/readers/files/FileContents.h"

#include <set>

namespace lockstep {

/// What a file's name tells of which logs it goes with.
struct NameFacts {
    explicit NameFacts(std::string_view path);
    /// Whether a config file of this name could belong to that log beside it.
    bool couldDescribe(const NameFacts& log) const;

    std::string subject;
    bool isScript = false;
};

/// Gives runs the config that their names and the files around them state.
class ConfigBeside {
public:
    /// `files` are all that were found, and must outlive this object. Nothing above `topFolder` counts.
    ConfigBeside(std::span<FileContents> files, std::string topFolder);

    /// Adds to the config and sources of the item that `path` stands for, and derives what follows.
    void applyTo(ItemInfo& item, std::string_view path);
    /// Adds the failure that a status file in the run's own folder tells of.
    void applyStatusTo(Run& run, std::string_view path);

private:
    struct ConfigFile {
        FileContents* contents = nullptr;
        NameFacts name;
        bool isMlflowParameter = false;
    };
    struct Folder {
        std::vector<ConfigFile> configs;
        std::vector<FileContents*> failures;
        std::set<std::string> logSubjects;
        std::size_t scripts = 0;
    };

    static std::optional<Origin> originFor(const ConfigFile& config, const Folder& folder, const NameFacts& log);

    std::map<std::string, Folder, std::less<>> m_folders;
    std::string m_topFolder;
};

} // namespace lockstep
