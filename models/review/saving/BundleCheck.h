#pragma once

#include "models/review/ReviewState.h"

#include <stop_token>

namespace lockstep {

/// Holds a bundle, as it was read back, against the review that it was made from: it must keep no secret, and give the
/// same runs and verdicts. Returns how it differs, and throws ReadError for a secret.
std::optional<Message> checkBundle(const ReviewState& state, const ReviewState& reread, const std::stop_token& stop);

} // namespace lockstep
