#pragma once

#include "models/review/ReviewState.h"

#include <functional>

namespace lockstep {

/// Follows a recipe, given the runs of its parts that were read. Null if any of them is.
Item madeByRecipe(const Recipe& recipe, const std::function<Item(const Recipe&)>& read);

/// Of the runs that one file gave, the recipe's. Null if that can't be told.
Item namedByRecipe(std::vector<Item> runs, const Recipe& recipe);

/// Puts a newer reading in the entry. A decision stays, but changeNotice() tells if it was made on other values.
void readAgain(RunEntry& entry, const Item& run);

} // namespace lockstep
