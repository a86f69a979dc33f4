#pragma once

#include "models/scene/SpeedScene.h"
#include "widgets/plot/PanePainter.h"

namespace lockstep {

/// One performance chart, or all of them, laid out in an area. Any thread may paint it.
class SpeedDrawing {
public:
    /// A pane of curves, and where it lies.
    struct Place {
        const Pane* pane = nullptr;
        PaneFrame frame;
    };

    SpeedDrawing(SpeedScenePtr speed, SpeedChart chart, const Colours& colours, const QRectF& area);

    /// The height that it needs when its curves, if it has any, are that high.
    static double heightFor(const SpeedScene& speed, SpeedChart chart, double curveHeight);
    /// Bars name their runs; curves need a legend.
    static bool hasCurves(const SpeedScene& speed, SpeedChart chart);

    void paint(QPainter& painter) const;
    const std::vector<Place>& places() const { return m_places; }

private:
    void layOutCurves(const QRectF& area);
    PaneFrame frameIn(const QRectF& area, ValueRange values) const;
    void paintValueAxis(QPainter& painter, const Viewport& viewport, bool isLabelled) const;
    void paintStepAxis(QPainter& painter, const Viewport& viewport) const;
    void paintWarmup(QPainter& painter, const Viewport& viewport) const;
    void paintStalls(QPainter& painter, const Viewport& viewport) const;
    void paintSpreads(QPainter& painter, const PaneFrame& frame) const;

    SpeedScenePtr m_speed;
    SpeedChart m_chart;
    Colours m_colours;
    std::vector<Place> m_places;
    std::optional<PaneFrame> m_spreads;
    QRectF m_bars;
};

} // namespace lockstep
