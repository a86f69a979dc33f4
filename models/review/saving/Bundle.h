#pragma once

#include "models/review/ReviewState.h"

#include <stop_token>

class QIODevice;

// A bundle is a zip that holds the review and, under logs/, its logs.
namespace lockstep {

inline constexpr auto BundledReviewName = "review.lockstep";

/// Returns false if the device refuses bytes. Throws ReadError if a log can't be read as it was.
bool writeBundle(const ReviewState& recorded, const std::filesystem::path& target, QIODevice& device,
                 const std::stop_token& stop);

} // namespace lockstep
