#pragma once

#include "models/review/Recipe.h"

#include <algorithm>

namespace lockstep {

/// The parts that were read, in order.
inline std::vector<const Recipe*> leavesOf(const Recipe& recipe)
{
    if (recipe.parts.empty())
        return {&recipe};
    std::vector<const Recipe*> leaves;
    for (const Recipe& part : recipe.parts)
        std::ranges::copy(leavesOf(part), std::back_inserter(leaves));
    return leaves;
}

/// What was opened for the part that lies nearest to `path`.
inline const Opened& openedNearest(const Recipe& recipe, const std::filesystem::path& path)
{
    const std::string text = toUtf8(path);
    const auto shared = [&](const Recipe* leaf) { return std::ranges::mismatch(text, leaf->where).in1 - text.begin(); };
    return *std::ranges::max(leavesOf(recipe), {}, shared)->opened;
}

} // namespace lockstep
