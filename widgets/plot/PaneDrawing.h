#pragma once

#include "widgets/plot/PanePainter.h"

#include <QByteArray>

namespace lockstep {

/// A scene's panes, laid out for a page. It is made on the GUI thread, and any thread may paint it; the curves
/// are reduced then, for the resolution at hand.
class PaneDrawing {
public:
    PaneDrawing(ScenePtr scene, std::optional<StepRange> steps, const Colours& colours, const QRect& area);

    void paint(QPainter& painter) const;

private:
    ScenePtr m_scene;
    Colours m_colours;
    QByteArray m_axes; ///< a QPicture's data: copies of a QPicture can't be played at once
    std::vector<PaneFrame> m_frames;
};

} // namespace lockstep
