#pragma once

#include "models/scene/Axes.h"
#include "widgets/style/Colours.h"

#include <QPixmap>
#include <QWidget>

namespace lockstep {

/// The whole run, with the window and a tick at each outlier. Dragging moves the window or one of its ends, or
/// draws a new one.
class OverviewStrip : public QWidget {
    Q_OBJECT

public:
    OverviewStrip();

    void setScene(ScenePtr scene);
    /// Empty when the panes aren't zoomed.
    void setVisibleRange(std::optional<StepRange> steps);

signals:
    void windowDragged(lockstep::StepRange window);
    void stepClicked(lockstep::Step step);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Grip { First, Last, Whole, New };

    Viewport viewport() const;
    StepRange judgedSteps() const;
    Grip gripAt(double x) const;
    StepRange draggedTo(double x) const;
    void renderCurves();
    void paintWindow(QPainter& painter, StepRange steps) const;

    ScenePtr m_scene = buildScene(nullptr, {});
    Colours m_colours = Colours::of(palette());
    std::optional<StepRange> m_visible;
    QPixmap m_curves; ///< null when it has to be drawn again
    std::optional<Grip> m_grip;
    double m_pressX = 0;
    std::optional<StepRange> m_dragged;
};

} // namespace lockstep
