#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace lockstep {

/// Where bytes come from: a file or pasted text, then a chain of archive members inside it.
struct Source {
    std::filesystem::path path;
    std::vector<std::string> members; ///< UTF-8, outermost first
    std::shared_ptr<const std::string> pastedText; ///< when set, `path` is only a label
    std::uint64_t size = 0; ///< of the file at `path`, when it was read
    std::filesystem::file_time_type modified{};

    /// The path and the members, joined with slashes, in UTF-8.
    std::string displayPath() const;
    /// The last part of displayPath().
    std::string fileName() const;
};

/// The place that a value was read from.
struct Position {
    std::uint64_t offset = 0; ///< of the line's start, in the decompressed UTF-8 text
    std::uint32_t line = 0; ///< from 1; 0 where the format has no lines
    std::uint32_t source = 0; ///< index into Run::sources

    bool operator==(const Position&) const = default;
};

std::string toUtf8(const std::filesystem::path& path);
std::filesystem::path pathFromUtf8(std::string_view text);

} // namespace lockstep
