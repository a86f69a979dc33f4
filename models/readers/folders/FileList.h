#pragma once

#include "models/readers/folders/ConfigBeside.h"
#include "models/readers/folders/Ranks.h"
#include "models/sources/Files.h"

namespace lockstep {

/// The files to read for the paths that the user gave.
struct FileList {
    struct File : ListedFile {
        bool isNamed = false;
    };

    /// One of those paths. Its numbers are places in `files`.
    struct Root {
        Source source;
        bool isFolder = false;
        std::vector<std::size_t> own;
        // Beside a single file.
        std::vector<std::size_t> configs;
        std::vector<std::size_t> profiles;
        std::vector<std::size_t> errorStreams;
        std::vector<std::size_t> otherRanks;
        std::vector<std::size_t> dumpCompanions;

        std::filesystem::path folder() const { return source.path.has_parent_path() ? source.path.parent_path() : "."; }
    };

    /// A file in the folder of one that was named on its own.
    struct Neighbour {
        ListedFile file;
        std::string path;
        NameFacts name;
        bool mayBeConfig = false;
        bool mayBeProfile = false;
        bool mayBeErrors = false;
        RankPath rank;
        std::optional<std::size_t> place; ///< in `files`, as a config file or another rank's log
    };

    void add(const Source& source, const std::stop_token& stop);

    std::vector<File> files;
    std::vector<Root> roots;
    std::map<std::filesystem::path, std::vector<Neighbour>> neighbours; ///< by folder

private:
    std::size_t addFile(ListedFile file, bool isNamed);
    void addNeighbours(Root& root, const std::stop_token& stop);
};

} // namespace lockstep
