#pragma once

#include "models/tables/Sheet.h"

namespace lockstep {

/// The sheet as an xlsx file of numbers and strings, never formulas. Empty if it couldn't be made.
QByteArray workbookBytes(const Sheet& sheet);

} // namespace lockstep
