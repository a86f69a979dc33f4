#pragma once

#include "models/readers/formats/text/Dialect.h"

#include <filesystem>

namespace lockstep {

class NoteRules;
struct MarkerCatalog;

/// The dialects that a text is tried against. It never changes, and can be shared between threads.
struct DialectCatalog {
    std::vector<Dialect> dialects;
    std::shared_ptr<const NoteRules> noteRules;
    std::vector<Message> problems; ///< with the user's files, which were left out

    const Dialect* find(std::string_view name) const;
    /// A copy in which `dialect` comes first, in place of any of the same name.
    DialectCatalog with(Dialect dialect) const;
    /// The same for the dialect with this name, or in this file. Throws ReadError.
    DialectCatalog ledBy(const std::string& nameOrFile) const;
    const std::shared_ptr<const MarkerCatalog>& markers() const;
};

const DialectCatalog& builtInDialects();
/// The built-in dialects and those in userDialectFolder(), as they are now.
std::shared_ptr<const DialectCatalog> allDialects();
/// The built-in dialects and markers with these, and none of the user's. The last dialect comes first. Throws
/// ReadError.
std::shared_ptr<const DialectCatalog> catalogOf(const std::vector<std::string>& dialectsJson,
                                                const std::string& markersJson);

/// `lockstep/dialects` in the user's config folder.
std::filesystem::path userDialectFolder();

/// Throws ReadError.
Dialect readDialectFile(const std::filesystem::path& file);

} // namespace lockstep
