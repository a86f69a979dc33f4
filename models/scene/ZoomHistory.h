#pragma once

#include "models/scene/Axes.h"

namespace lockstep {

/// What the user has zoomed to. What is empty follows the data.
struct Zoom {
    std::optional<StepRange> steps;
    std::map<std::size_t, ValueRange> values; ///< by pane

    bool operator==(const Zoom&) const = default;
};

/// The zoom, and the ones before it.
class ZoomHistory {
public:
    const Zoom& current() const { return m_current; }
    bool canGoBack() const { return !m_earlier.empty(); }

    /// With `sameGesture`, going back skips the zoom that this one replaces.
    void go(Zoom zoom, bool sameGesture = false);
    void back();
    /// For when the panes show something else, on another scale.
    void forgetValues();

private:
    Zoom m_current;
    std::vector<Zoom> m_earlier;
};

/// The nearest range that keeps to the scene's steps and spans at least two records.
StepRange confined(StepRange steps, const Scene& scene);
/// A factor under 1 zooms in. `fixed` stays where it is.
StepRange scaled(StepRange steps, double factor, Step fixed);

/// Whether the scenes show the same runs judged in the same way, though these may have grown.
bool showsSameRuns(const Scene& before, const Scene& after);

/// The steps to show once logs have grown. A view that held the end of one moves on with it; any other stays.
/// The scenes must show the same runs.
StepRange scrolledWithGrowth(StepRange view, const Scene& before, const Scene& after);

} // namespace lockstep
