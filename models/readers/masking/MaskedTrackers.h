#pragma once

#include "models/sources/ByteStream.h"
#include "models/sources/Secrets.h"

#include <functional>

namespace lockstep {

/// Hands on an event file piece by piece, with its texts and hyperparameters masked and their checksums made anew,
/// until `take` returns false. The masker must keep lengths.
void maskEvents(ByteStream& bytes, const SecretMasker& masker,
                const std::function<bool(std::string_view piece, bool wasMasked)>& take);

/// Whether it is a W&B run file or MLflow's database. `head` has TextSampleBytes.
bool isTrackerFile(std::string_view head, std::string_view name);

/// A file of the same kind that holds only what is read of this one, masked. The rest, such as console output in
/// pieces and a database's free pages, can hide secrets where no search finds them. Throws ReadError.
std::string maskedTrackerFile(std::string bytes, const SecretMasker& masker);

} // namespace lockstep
