#include "models/run/Item.h"

#include "models/run/OutputSet.h"
#include "models/run/Run.h"
#include "models/run/Serving.h"

namespace lockstep {

Item Item::with(ItemInfo info) const
{
    const auto copy = [&]<typename Kind>(const std::shared_ptr<const Kind>& content) {
        auto changed = std::make_shared<Kind>(*content);
        static_cast<ItemInfo&>(*changed) = std::move(info);
        return Item(std::move(changed));
    };
    return std::visit(copy, m_content);
}

} // namespace lockstep
