#pragma once

#include "models/run/Run.h"

#include <cstdint>

namespace lockstep {

struct DialectCatalog;

/// The file that a masked copy stands for.
struct Original {
    std::uint64_t size = 0;
    std::string sha256;
};

/// What was opened in one go. Which files make a run depends on that, so a saved review opens the same again.
struct Opened {
    std::vector<std::filesystem::path> paths; ///< absolute; for pasted text, only a label
    std::string dialect;
    std::shared_ptr<const std::string> pastedText;
    std::filesystem::path bundle; ///< the saved review that the paths lie inside, if they do
    /// The dialects and markers that came in a bundle. They take the place of the user's own.
    std::shared_ptr<const DialectCatalog> catalog;
    std::map<std::string, Original> originals; ///< by the SHA-256 of the masked copy
};

/// A file that a run was read from.
struct InputFile {
    std::filesystem::path path; ///< absolute: a file on disk or inside a bundle, or the label of pasted text
    std::uint64_t size = 0;
    std::string sha256; ///< of the bytes that were read; empty if the file changed or went before it could be hashed

    bool operator==(const InputFile&) const = default;
};

/// How a run is got from what was opened.
struct Recipe {
    enum class Kind {
        Read,
        Joined, ///< of all parts
        Attempt, ///< one that a restart replaced in the only part
        LastAttempt, ///< the only part, without those
    };

    Kind kind = Kind::Read;
    std::shared_ptr<const Opened> opened;
    std::string where; ///< Source::displayPath() of its first file, absolute
    std::string name; ///< as read; it tells apart the runs of one file
    std::vector<Recipe> parts;
    std::size_t attempt = 0;
    Step shift = 0; ///< of a part, before it is joined

    bool operator==(const Recipe&) const = default;
};

} // namespace lockstep
