#pragma once

#include "models/scene/LabelPlacer.h"
#include "widgets/plot/AnnotationDrawing.h"
#include "widgets/plot/TextStyle.h"
#include "widgets/style/Colours.h"

namespace lockstep {

class DenseLines;

/// Where a pane has been laid out.
struct PaneFrame {
    Viewport viewport;
    double labelLeft = 0; ///< of the room for the label of its value axis
};

/// Draws all of a pane but its grid and ticks. The screen and every export go through it.
class PanePainter {
public:
    static constexpr int AxisLabelRoom = 22;

    PanePainter(QPainter& painter, const Scene& scene, const Pane& pane, const PaneFrame& frame,
                const Colours& colours);

    void paint();
    /// Where paint() has put them.
    const std::vector<PlacedAnnotation>& annotations() const { return m_annotations; }

private:
    struct Callout {
        PlacedPoint point;
        QColor colour;
    };

    void paintBand(const Band& band);
    void paintLimits(const Band& band);
    Stroke strokeOf(const Level& level) const;
    void paintLines();
    void paintLine(const Line& line, const Trace& trace, DenseLines& dense);
    /// Empty for a line that has none.
    std::optional<QColor> rimColour(const Line& line) const;
    void paintRim(const Line& line, const Trace& trace, const QColor& colour);
    void paintEdgeMarks(const Line& line, const Trace& trace);
    bool isBehindTrend(const Line& line) const;
    /// With one run in the pane, its troubles can be red; with more, colour has to tell whose they are.
    bool isAlone() const;
    void paintOutliers();
    /// Then the margins stay clear of the steps beyond it.
    bool showsJustTheWindow() const;
    void dimOutsideWindow();
    void paintAxisLabel();
    void paintLabels();
    void paintCallout(const Callout& callout);
    void labelAlong(const Stroke& edge, const QString& text, const QColor& colour, bool above);
    void paintLabel(const QRectF& rect, const QString& text, const TextStyle& textStyle);

    QPainter& m_painter;
    const Scene& m_scene;
    const Pane& m_pane;
    const Viewport& m_viewport;
    double m_labelLeft;
    const Colours& m_colours;
    LabelPlacer m_placer;
    std::vector<Callout> m_worst;
    std::vector<Callout> m_nonFinite;
    std::vector<PlacedAnnotation> m_annotations;
};

} // namespace lockstep
