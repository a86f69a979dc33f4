#pragma once

#include "app/window/Opener.h"

namespace lockstep {

/// What the window shows while no run is open.
QWidget* startPage(Opener& opener);

} // namespace lockstep
