#pragma once

#include <span>
#include <vector>

namespace lockstep {

/// A piece of a document that is never cut, such as a table's row.
struct Strip {
    /// How much it would hurt to end a page after it.
    enum class Bond {
        None,
        Loose, ///< inside a section that could have a page to itself
        Firm, ///< inside a short table, or between a section's heading and its figure
        Tight, ///< after a heading
    };

    double top = 0; ///< in its section
    double height = 0;
    Bond bond = Bond::None;
    /// The titles of its table, which are repeated above it if it starts a page.
    double titlesTop = 0;
    double titlesHeight = 0;
};

/// The index of each page's first strip. The first page has `firstRoom`, and the others `room`. A page ends where that
/// hurts least, but none is left nearly blank.
std::vector<std::size_t> pageStarts(std::span<const Strip> strips, double firstRoom, double room);

} // namespace lockstep
