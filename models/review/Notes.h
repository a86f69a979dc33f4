#pragma once

#include "models/run/Series.h"

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace lockstep {

/// Stays with a run for as long as it is open; names and rows don't.
enum class RunId : std::uint32_t {};

/// What a person decided about a run. It stands beside the computed verdict and never replaces it.
enum class Decision { None, Accept, Reject, NeedsRerun };

/// A reviewer's mark on the plot. It is pinned to steps, so it follows every zoom and size.
struct Annotation {
    enum class Kind {
        Note, ///< text beside a point
        Arrow, ///< text, with an arrow to a point
        Range, ///< shaded steps, with the text as their label
    };
    enum class Pane { Values, Delta };

    std::uint32_t id = 0;
    Kind kind = Kind::Note;
    Pane pane = Pane::Values;
    std::string metric; ///< it is drawn while this metric is compared; empty for every metric
    std::optional<RunId> run; ///< whose curve it is pinned to; without one, the top of the pane
    Step step = 0;
    Step lastStep = 0; ///< of a range
    /// From the point to the text, in units of 1/96 inch, rightwards and downwards.
    double offsetX = 0;
    double offsetY = 0;
    std::string text;

    bool operator==(const Annotation&) const = default;
};

struct FigureWords {
    std::string title; ///< empty for one made from the runs' names
    std::string caption;

    bool operator==(const FigureWords&) const = default;
};

/// The reviewer's words about the review as a whole.
struct Notes {
    std::string title; ///< of the report; empty for one made from the runs' names
    std::string caption;
    std::string reviewer;
    Decision decision = Decision::None; ///< on the whole
    std::set<std::string> omittedSections; ///< of the report, by id
    std::map<std::string, FigureWords> figures; ///< by the figure's kind, such as "comparison"
    std::vector<Annotation> annotations;

    bool operator==(const Notes&) const = default;
};

} // namespace lockstep
