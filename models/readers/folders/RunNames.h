#pragma once

#include "models/run/Item.h"

#include <span>

namespace lockstep {

struct Unnamed {
    ItemInfo& item;
    std::string_view path; ///< of the file or folder that stands for it
};

/// Names each run by its file, or by its folder where the file's name says nothing. Runs that share a file go by
/// their names in it. Names that clash grow by as much of their paths as tells them apart.
void nameRuns(std::span<const Unnamed> items);

} // namespace lockstep
