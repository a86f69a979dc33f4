#pragma once

#include "models/review/ReviewState.h"

#include <optional>
#include <string>
#include <vector>

namespace lockstep {

enum class PaneLayout { SideBySide, Stacked };

/// Automatic is percent for a purely relative band, else absolute.
enum class DeltaUnit { Automatic, Absolute, Percent };

/// For runs that can't match step by step. Both kinds also show the mean over the window.
enum class Trend { None, Smoothed, BlockMeans };

/// How an evaluation is shown. Nothing here can change a verdict.
struct ViewOptions {
    bool logScale = false; ///< of the values; the delta stays linear
    std::optional<double> smoothing; ///< from 0 (none) to 1 (most); without one, noisy curves are smoothed
    PaneLayout layout = PaneLayout::SideBySide;
    DeltaUnit deltaUnit = DeltaUnit::Automatic;
    bool flipSign = false; ///< baseline minus candidate
    Trend trend = Trend::None;
    std::vector<std::string> extraMetrics; ///< a pane each, under the values; those that no shown run has are left out
    std::optional<RunId> focus; ///< drawn on top while the other candidates fade; ignored by figures

    bool operator==(const ViewOptions&) const = default;
};

} // namespace lockstep
