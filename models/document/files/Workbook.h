#pragma once

#include "models/document/Table.h"

namespace lockstep {

/// The table as an xlsx file of numbers and strings, never formulas. Empty if it couldn't be made.
QByteArray workbookBytes(const Table& table);

} // namespace lockstep
