#pragma once

#include "widgets/plot/AnnotationDrawing.h"

namespace lockstep {

/// A part of an annotation under the pointer, and what dragging it does.
struct AnnotationDrag {
    enum class Grip { Text, Pin, FirstStep, LastStep };

    PlacedAnnotation placed; ///< as it was at the start
    Grip grip = Grip::Text;
    QPointF start;

    /// Only the selected annotation has grips besides its text, since they lie on the data.
    static std::optional<AnnotationDrag> at(QPointF position, const std::vector<PlacedAnnotation>& annotations,
                                            std::uint32_t selected);

    Qt::CursorShape cursor() const;
    Annotation movedTo(QPointF position, const Pane& pane, const Viewport& viewport) const;
};

} // namespace lockstep
