#pragma once

#include "models/run/Item.h"

#include <span>

namespace lockstep {

/// Those of one kind, in their order.
template <typename Kind>
std::vector<std::shared_ptr<const Kind>> itemsOf(std::span<const Item> items)
{
    std::vector<std::shared_ptr<const Kind>> chosen;
    for (const Item& item : items) {
        if (item.is<Kind>())
            chosen.push_back(item.as<Kind>());
    }
    return chosen;
}

} // namespace lockstep
