#pragma once

#include "models/review/RecipeRuns.h"
#include "models/review/ReviewState.h"
#include "models/review/saving/SavedPairs.h"
#include "models/sources/ByteStream.h"

#include <functional>

// The JSON of a saved review, as docs/json.md describes it.
namespace lockstep {

inline constexpr int ReviewFormatVersion = 2;

/// The text under which a path is stored. `opened` is what the path belongs to.
using PathToStore = std::function<std::string(const std::filesystem::path& path, const Opened& opened)>;

/// Each entry's `recordedFiles` and `recordedFingerprint` are written as they are. `copyOf` marks a recovery copy.
std::string reviewToJson(const ReviewState& state, const PathToStore& store, const std::string& copyOf = {});

struct ParsedReview {
    ReviewState state; ///< its runs have only their names; their recipes say how to get them
    std::string copyOf;
    std::optional<SavedPairs> pairs; ///< version 1 has none
    bool listsRemoved = false; ///< version 1 doesn't
};

/// A later version wrote the file.
struct NewerReview : ReadError {
    using ReadError::ReadError;
};

/// Stored paths are taken from `base`: the file's folder, or the bundle. Throws ReadError, without the file's name.
ParsedReview parseReview(std::string_view json, const std::filesystem::path& base);

} // namespace lockstep
