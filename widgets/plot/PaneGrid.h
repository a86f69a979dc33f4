#pragma once

#include "models/scene/ZoomHistory.h"
#include "widgets/plot/PanePainter.h"

#include <qcustomplot.h>

namespace lockstep {

/// The axes of a scene's panes, lined up, with their grids and ticks. It is private to this folder.
///
/// The data is not given to QCustomPlot, whose own sampling loses spikes beside a NaN and whose ranges break on
/// infinity: PanePainter draws it into the frames that are laid out here.
class PaneGrid : public QCustomPlot {
public:
    explicit PaneGrid(QWidget* parent = nullptr);

    /// Sets up the axes for a plot of that size. They are laid out by the next replot() or record().
    void arrange(const Scene& scene, const Zoom& zoom, const Colours& colours, QSize size);
    /// By pane.
    std::vector<PaneFrame> frames() const;
    /// The axes alone, as vectors.
    QPicture record(const QRect& area);

private:
    void rebuild(const Scene& scene);

    std::vector<QCPAxisRect*> m_rects; ///< by pane
    std::vector<Pane::Kind> m_kinds;
    PaneLayout m_layout = PaneLayout::SideBySide;
    QCPMarginGroup* m_leftMargins;
};

} // namespace lockstep
