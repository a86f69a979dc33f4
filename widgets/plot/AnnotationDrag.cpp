#include "widgets/plot/AnnotationDrag.h"

#include "models/scene/Annotating.h"

#include <ranges>

namespace lockstep {
namespace {

using Grip = AnnotationDrag::Grip;

constexpr double GrabReach = 6;

std::optional<Grip> handleAt(QPointF position, const PlacedAnnotation& placed)
{
    if (placed.annotation.kind != Annotation::Kind::Range)
        return QLineF(position, placed.pin).length() <= GrabReach ? std::optional(Grip::Pin) : std::nullopt;
    const double toFirst = std::abs(position.x() - placed.shade.left());
    const double toLast = std::abs(position.x() - placed.shade.right());
    if (std::min(toFirst, toLast) > GrabReach || placed.box.contains(position))
        return std::nullopt;
    return toFirst < toLast ? Grip::FirstStep : Grip::LastStep;
}

} // namespace

std::optional<AnnotationDrag> AnnotationDrag::at(QPointF position, const std::vector<PlacedAnnotation>& annotations,
                                                 std::uint32_t selected)
{
    for (const PlacedAnnotation& placed : annotations) {
        if (const auto grip = placed.annotation.id == selected ? handleAt(position, placed) : std::nullopt)
            return AnnotationDrag{placed, *grip, position};
    }
    for (const PlacedAnnotation& placed : std::views::reverse(annotations)) {
        if (placed.box.contains(position))
            return AnnotationDrag{placed, Grip::Text, position};
    }
    return std::nullopt;
}

Qt::CursorShape AnnotationDrag::cursor() const
{
    return grip == Grip::FirstStep || grip == Grip::LastStep ? Qt::SizeHorCursor : Qt::SizeAllCursor;
}

Annotation AnnotationDrag::movedTo(QPointF position, const Pane& pane, const Viewport& viewport) const
{
    position = nearestIn(viewport.rect, position);
    Annotation moved = placed.annotation;
    const QPointF offset = placed.box.center() + position - start - placed.pin;
    const Step pointed = nearestStep(pane, viewport.stepAt(position.x()));
    StepRange steps = stepsOf(moved);
    if (grip == Grip::Pin) {
        // It stays with its run, which curves that agree would make a matter of luck.
        moved.step = moved.run ? pointAfter(pane, {*moved.run, viewport.stepAt(position.x())}, 0).step : pointed;
        return moved;
    }
    if (moved.kind != Annotation::Kind::Range) {
        moved.offsetX = std::round(offset.x());
        moved.offsetY = std::round(offset.y());
        return moved;
    }

    if (grip == Grip::FirstStep) {
        steps.first = pointed;
    } else if (grip == Grip::LastStep) {
        steps.last = pointed;
    } else if (std::abs(position.y() - start.y()) > std::abs(position.x() - start.x())) {
        moved.offsetY = std::round(offset.y());
    } else {
        const Step distance = viewport.stepAt(position.x()) - viewport.stepAt(start.x());
        const Step first = nearestStep(pane, steps.first + distance);
        steps = {first, first + steps.last - steps.first};
    }
    moved.step = std::min(steps.first, steps.last);
    moved.lastStep = std::max(steps.first, steps.last);
    return moved;
}

} // namespace lockstep
