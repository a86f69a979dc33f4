#pragma once

#include "models/scene/LabelPlacer.h"
#include "widgets/style/Colours.h"

class QPainter;

namespace lockstep {

/// An annotation as it is drawn in one viewport.
struct PlacedAnnotation {
    Annotation annotation;
    QPointF pin; ///< what its offset counts from
    QRectF box; ///< of its text, inside the pane
    QRectF shade; ///< of a range
    QStringList lines;
};

using AnnotationsByPane = std::vector<std::vector<PlacedAnnotation>>;

/// The pane's annotations that are in sight. One without an offset goes where it covers least. Their room is
/// reserved, so that the labels placed after them give way.
std::vector<PlacedAnnotation> placeAnnotations(const Pane& pane, const Viewport& viewport, LabelPlacer& placer);

/// It goes under the curves.
void paintShade(QPainter& painter, StepRange steps, const Viewport& viewport, const Colours& colours);
void paintAnnotations(QPainter& painter, const std::vector<PlacedAnnotation>& annotations, const Colours& colours);
/// An outline, and handles on what can be dragged.
void paintSelection(QPainter& painter, const PlacedAnnotation& placed, const Colours& colours);

} // namespace lockstep
