#pragma once

#include "models/scene/Scene.h"

#include <QRectF>

namespace lockstep {

struct ValueRange {
    double low = 0;
    double high = 1;

    bool operator==(const ValueRange&) const = default;
};

/// Where a pane's steps and values lie on the screen or the page.
struct Viewport {
    QRectF rect;
    StepRange steps;
    ValueRange values;
    bool logScale = false;

    double x(Step step) const;
    /// Outside the rectangle for a value that is off the scale, but always finite. NaN lies above it.
    double y(double value) const;
    /// On the edge for a value that is off the scale.
    QPointF pinned(Step step, double value) const;
    Step stepAt(double x) const;
    double valueAt(double y) const;
    /// The part of it that holds those steps.
    Viewport croppedTo(StepRange part) const;
};

/// The range of an axis that shows `steps` with a margin, so that no point sits on the frame.
StepRange withMargin(StepRange steps, Step interval);

/// Holds the pane's finite values over those steps, with room to spare; for a delta, zero and the band too.
ValueRange fittedValues(const Pane& pane, StepRange steps);

/// With just the digits that ticks `spacing` apart need, the same for each of them.
QString tickText(double value, double spacing, bool percent = false);

} // namespace lockstep
