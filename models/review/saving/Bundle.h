#pragma once

#include "models/review/ReviewState.h"

#include <stop_token>

class QIODevice;

namespace lockstep {

// A bundle is a zip that holds the review and, under logs/, its logs.

inline constexpr auto BundledReviewName = "review.lockstep";

/// A file that holds a secret goes in as a masked copy. `extraFolders` is as for LogFolders. Returns false if the
/// device refuses bytes. Throws ReadError if a log can't be read as it was, or can't be masked.
bool writeBundle(const ReviewState& recorded, const std::filesystem::path& target, int extraFolders, QIODevice& device,
                 const std::stop_token& stop);

} // namespace lockstep
