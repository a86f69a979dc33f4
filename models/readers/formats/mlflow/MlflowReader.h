#pragma once

#include "models/readers/formats/Format.h"

namespace lockstep {

/// The runs in MLflow's SQLite database. Its file store is read as tables and settings.
Match probeMlflow(OpenFile& file);

} // namespace lockstep
