#pragma once

#include "models/sources/ByteStream.h"
#include "models/sources/Secrets.h"

#include <functional>

namespace lockstep {

/// Hands on an event file piece by piece, with its texts and hyperparameters masked and their checksums made anew,
/// until `take` returns false. The masker must keep lengths.
void maskEvents(ByteStream& bytes, const SecretMasker& masker,
                const std::function<bool(std::string_view piece, bool wasMasked)>& take);

} // namespace lockstep
