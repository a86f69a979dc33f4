// How annotations are chosen, dragged and drafted on a PlotCanvas.
#include "models/scene/Annotating.h"
#include "models/scene/Crowd.h"
#include "widgets/plot/PlotCanvas.h"

#include <numeric>

namespace lockstep {

std::optional<Annotation> PlotCanvas::draft(Annotation::Kind kind) const
{
    const StepRange steps = visibleRange();
    const Pane* pane = &m_scene->panes.front();
    std::optional<RunPoint> point;
    if (m_pointers.crosshair && steps.contains(m_pointers.crosshair->step)) {
        point = m_pointers.crosshair;
        pane = &m_scene->panes[m_pointers.crosshairPane];
    } else if (m_pointers.mark && steps.contains(m_pointers.mark->step)) {
        point = m_pointers.mark;
        if (m_scene->deltaPane() && isOutlier(*m_scene->evaluation, *point))
            pane = m_scene->deltaPane();
    }
    if (pane->lines.empty() || isOfCrowd(pane->lines.back()))
        return std::nullopt;
    if (kind == Annotation::Kind::Range)
        return annotationOver(*m_scene, *pane, steps);
    const RunPoint middle{pane->lines.back().run, std::midpoint(steps.first, steps.last)};
    return annotationAt(*m_scene, *pane, kind, point.value_or(pointAfter(*pane, middle, 0)));
}

void PlotCanvas::select(std::uint32_t annotation)
{
    m_selected = annotation;
    refreshPointers();
}

const PlacedAnnotation* PlotCanvas::placed(std::uint32_t annotation) const
{
    for (const auto& ofPane : m_placed) {
        const auto found = std::ranges::find(ofPane, annotation, [](const auto& each) { return each.annotation.id; });
        if (found != ofPane.end())
            return &*found;
    }
    return nullptr;
}

std::optional<AnnotationDrag> PlotCanvas::gripAt(QPointF position) const
{
    const auto pane = paneAt(position);
    return pane && *pane < m_placed.size() ? AnnotationDrag::at(position, m_placed[*pane], m_selected) : std::nullopt;
}

void PlotCanvas::dragAnnotation(QPointF position)
{
    m_drag->moved = m_drag->grip->movedTo(position, m_scene->panes[m_drag->pane], m_drag->viewport);
    m_scene = withChanged(*m_scene, *m_drag->moved);
    replot(rpQueuedReplot);
}

void PlotCanvas::cancelDrag()
{
    if (const auto drag = std::exchange(m_drag, std::nullopt); drag && drag->moved) {
        m_scene = withChanged(*m_scene, drag->grip->placed.annotation);
        replot(rpQueuedReplot);
    }
}

bool PlotCanvas::takeAnnotationKey(int key)
{
    const PlacedAnnotation* selected = placed(m_selected);
    if (key == Qt::Key_Menu) {
        const QPoint at = selected ? selected->box.center().toPoint() : rect().center();
        emit menuRequested(mapToGlobal(at), selected ? m_selected : 0);
    } else if (selected && key == Qt::Key_Delete) {
        emit annotationDeleted(m_selected);
    } else if (selected && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit annotationOpened(m_selected);
    } else {
        return false;
    }
    return true;
}

} // namespace lockstep
