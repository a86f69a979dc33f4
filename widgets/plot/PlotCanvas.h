#pragma once

#include "widgets/plot/PaneGrid.h"
#include "widgets/plot/Pointers.h"

namespace lockstep {

/// The panes on the screen, and what the mouse and the keyboard do to them. It is private to this folder.
class PlotCanvas : public PaneGrid {
    Q_OBJECT

public:
    explicit PlotCanvas(QWidget* parent);

    void setScene(ScenePtr scene);
    void setColours(const Colours& colours);
    void setMark(std::optional<RunPoint> mark);

    const ZoomHistory& history() const { return m_history; }
    StepRange visibleRange() const;
    /// The values are fitted to the new steps.
    void showRange(StepRange steps, bool sameGesture = false);
    /// Pans if that step is out of sight.
    void reveal(Step step, bool sameGesture = false);
    /// About the crosshair or the mark if one is in sight, else about the middle.
    void zoomBy(double factor);
    void fit();
    void back();

signals:
    void pointChosen(lockstep::RunId run, lockstep::Step step);
    void viewChanged();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        QPointF start;
        std::size_t pane = 0;
        Viewport viewport; ///< as it was at the start
        StepRange steps;
        bool isBox = false;
        bool hasMoved = false;
    };

    void go(Zoom zoom, bool sameGesture = false);
    void refresh();
    void refreshPointers();
    std::optional<std::size_t> paneAt(QPointF position) const;
    void pointAt(QPointF position);
    void pan(StepRange from, Step distance, bool sameGesture);
    void zoomToBox(const Drag& drag, const QRectF& box);
    void moveCrosshair(int records, int runs);
    void chooseCrosshair();

    ScenePtr m_scene;
    Colours m_colours = Colours::light();
    ZoomHistory m_history;
    Pointers m_pointers;
    std::optional<Drag> m_drag;
    QElapsedTimer m_sinceWheel;
};

} // namespace lockstep
