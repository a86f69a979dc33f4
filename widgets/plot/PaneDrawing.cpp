#include "widgets/plot/PaneDrawing.h"

#include "widgets/plot/PaneGrid.h"

namespace lockstep {

PaneDrawing::PaneDrawing(ScenePtr scene, std::optional<StepRange> steps, const Colours& colours, const QRect& area)
    : m_scene(std::move(scene))
    , m_colours(colours)
{
    PaneGrid grid;
    grid.arrange(*m_scene, {.steps = steps}, colours, area.size());
    const QPicture axes = grid.record(area);
    m_axes = QByteArray(axes.data(), axes.size());
    m_frames = grid.frames();
}

void PaneDrawing::paint(QPainter& painter) const
{
    QPicture axes;
    axes.setData(m_axes.constData(), static_cast<uint>(m_axes.size()));
    painter.save();
    // A picture scales itself from the screen's DPI to the device's, and the painter has seen to that already.
    painter.scale(1.0 * axes.logicalDpiX() / painter.device()->logicalDpiX(),
                  1.0 * axes.logicalDpiY() / painter.device()->logicalDpiY());
    axes.play(&painter);
    painter.restore();
    for (std::size_t index = 0; index < m_frames.size(); ++index)
        PanePainter(painter, *m_scene, m_scene->panes[index], m_frames[index], m_colours).paint();
}

} // namespace lockstep
