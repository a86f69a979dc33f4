#pragma once

#include "models/readers/formats/text/Dialect.h"

namespace lockstep {

/// Gives the dialect all that its base knows and that it doesn't say otherwise. Doing so twice changes nothing.
void inherit(Dialect& dialect, const Dialect& base);

} // namespace lockstep
