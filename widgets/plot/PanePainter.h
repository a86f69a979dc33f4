#pragma once

#include "models/scene/LabelPlacer.h"
#include "widgets/plot/AnnotationDrawing.h"
#include "widgets/plot/TextStyle.h"
#include "widgets/style/Colours.h"

namespace lockstep {

class DenseLines;

/// Draws the data of a pane, for the screen and for every export.
///
/// QCustomPlot's graphs and items can't do this. Its sampling loses a spike beside a NaN, and its cost grows with the
/// points: a frame of 8 runs of a million steps takes it 63 ms, and this 9 (docs/performance.md). It also leaves
/// clipping to the painter, and an SVG from Qt 6.4 has none: a curve that runs off the scale would cross the whole
/// figure. Its labels don't avoid each other.
class PanePainter {
public:
    PanePainter(QPainter& painter, const Scene& scene, const Pane& pane, const Viewport& viewport,
                const Colours& colours);

    /// Returns where it has put the annotations.
    std::vector<PlacedAnnotation> paint();

private:
    struct Callout {
        PlacedPoint point;
        QColor colour;
        bool isWorst = false; ///< the point that the verdict and the table name
    };

    void paintBand(const Band& band);
    void paintLimits(const Band& band);
    Stroke strokeOf(const Level& level) const;
    void paintLines();
    void paintLine(const Line& line, const Trace& trace, DenseLines& dense);
    /// For a dense line that runs off the scale on both sides, and would fill the pane.
    void paintSamples(const Line& line);
    /// Empty for a line that has none.
    std::optional<QColor> haloColour(const Line& line) const;
    void paintHalo(const Line& line, const Trace& trace, const QColor& colour);
    void paintEdgeMarks(const Line& line, const Trace& trace);
    bool isBehindTrend(const Line& line) const;
    /// With one run in the pane, its troubles can be red; with more, colour has to tell whose they are.
    bool isAlone() const;
    std::optional<PlacedPoint> worstInView(const Line& line) const;
    void paintOutliers();
    /// Then the margins stay clear of the steps beyond it.
    bool showsJustTheWindow() const;
    void dimOutsideWindow();
    void paintLabels();
    void paintCallout(const Callout& callout);
    void labelAlong(const Stroke& edge, const QString& text, const QColor& colour, bool above);
    void paintLabel(const QRectF& rect, const QString& text, const TextStyle& textStyle);

    QPainter& m_painter;
    const Scene& m_scene;
    const Pane& m_pane;
    const Viewport& m_viewport;
    const Colours& m_colours;
    LabelPlacer m_placer;
    std::vector<Callout> m_worst;
    std::vector<Callout> m_nonFinite;
};

} // namespace lockstep
