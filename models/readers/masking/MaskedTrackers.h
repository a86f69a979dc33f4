#pragma once

#include "models/sources/Secrets.h"

namespace lockstep {

/// Whether it is a W&B run file or MLflow's database. `head` has TextSampleBytes.
bool isTrackerFile(std::string_view head, std::string_view name);

/// A file of the same kind that holds only what is read of this one, masked. The rest, such as console output in
/// pieces and a database's free pages, can hide secrets where no search finds them. Throws ReadError.
std::string maskedTrackerFile(std::string bytes, const SecretMasker& masker);

} // namespace lockstep
