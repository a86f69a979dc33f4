#pragma once

#include <cstddef>
#include <cstdint>

/// What is refused rather than read. docs/formats.md states the same numbers.
namespace lockstep::limit {

inline constexpr std::uint64_t Mebibyte = std::uint64_t{1} << 20;

inline constexpr std::size_t FolderEntries = 200'000;
inline constexpr std::size_t ArchiveDepth = 8;
inline constexpr std::size_t ArchiveEntries = 100'000;
/// A file may unpack to ExpansionBytes plus ExpansionRatio times its own size.
inline constexpr std::uint64_t ExpansionBytes = 1024 * Mebibyte;
inline constexpr std::uint64_t ExpansionRatio = 300;
/// A zip or 7z inside another archive is held in memory, because its index is at its end.
inline constexpr std::uint64_t BufferedArchiveBytes = 512 * Mebibyte;
/// MLflow's database is held in memory, so that SQLite never touches the file.
inline constexpr std::uint64_t DatabaseBytes = 1024 * Mebibyte;
inline constexpr std::size_t JsonDepth = 100;
inline constexpr std::size_t JsonValues = 8'000'000; ///< in one document
/// Of one JSON document, one sheet or one event record.
inline constexpr std::uint64_t DocumentBytes = 256 * Mebibyte;
inline constexpr std::uint64_t RowBytes = 16 * Mebibyte;
inline constexpr std::size_t TableColumns = 5'000;
inline constexpr std::size_t RunsInFile = 5'000;
/// Of a setting or a metric, with the keys above it, which each one repeats.
inline constexpr std::size_t NameBytes = 1'000;
inline constexpr std::uint64_t ConfigBytes = 2 * Mebibyte;
inline constexpr std::size_t ConfigSettings = 5'000;

} // namespace lockstep::limit
