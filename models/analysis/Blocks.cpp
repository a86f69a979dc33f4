#include "models/analysis/Blocks.h"

#include <cstring>

namespace lockstep {

std::vector<IndexRange> blocksOf(IndexRange range)
{
    std::vector<IndexRange> parts;
    for (std::size_t begin = range.begin; begin < range.end; begin = parts.back().end)
        parts.push_back({begin, std::min(range.end, (begin / PointsInBlock + 1) * PointsInBlock)});
    return parts;
}

bool areIdentical(const Column<double>& one, const Column<double>& other)
{
    if (one.size() != other.size())
        return false;
    for (std::size_t index = 0; index < one.blockCount(); ++index) {
        const auto bytes = std::as_bytes(one.block(index));
        if (!one.sharesBlock(other, index) && std::memcmp(bytes.data(), other.block(index).data(), bytes.size()) != 0)
            return false;
    }
    return true;
}

} // namespace lockstep
