#pragma once

#include "models/document/Headline.h"
#include "models/tables/Focus.h"

namespace lockstep {

/// What heads the window.
Headline headline(const Focus& focus);

/// A log of the pair in focus that has gone, which is the cause of whatever else the comparison says.
std::optional<QString> missingLogText(const Focus& focus);

} // namespace lockstep
