#pragma once

#include "models/analysis/Aligned.h"

// Long loops go over a column's blocks, where the values lie side by side, and not over its indices.
namespace lockstep {

inline constexpr std::size_t PointsInBlock = Column<double>::BlockSize;

/// The range, cut where blocks end.
std::vector<IndexRange> blocksOf(IndexRange range);

/// `part` must be one of blocksOf().
inline std::span<const double> valuesIn(const Column<double>& column, IndexRange part)
{
    return {&column[part.begin], part.size()};
}

/// Bit for bit, so a NaN equals itself.
bool areIdentical(const Column<double>& one, const Column<double>& other);

/// The first index in the range whose value passes the test.
template <typename Test>
std::optional<std::size_t> firstWhere(const Column<double>& column, IndexRange range, Test test)
{
    for (const IndexRange part : blocksOf(range)) {
        const auto values = valuesIn(column, part);
        if (const auto found = std::ranges::find_if(values, test); found != values.end())
            return part.begin + static_cast<std::size_t>(found - values.begin());
    }
    return {};
}

} // namespace lockstep
