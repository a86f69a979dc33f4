#pragma once

#include "widgets/plot/AnnotationDrag.h"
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

    std::optional<Annotation> draft(Annotation::Kind kind) const;
    /// 0 for none.
    void select(std::uint32_t annotation);
    /// Null unless it was in sight when the panes were last drawn.
    const PlacedAnnotation* placed(std::uint32_t annotation) const;

signals:
    void menuRequested(QPoint globalPosition, std::uint32_t annotation);
    void rangeDrawn(const lockstep::Annotation& range);
    void annotationMoved(const lockstep::Annotation& moved);
    void annotationOpened(std::uint32_t annotation);
    void annotationDeleted(std::uint32_t annotation);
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
        bool shades = false; ///< the box is for a range, not for a zoom
        bool hasMoved = false;
        std::optional<AnnotationDrag> grip;
        std::optional<Annotation> moved;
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
    std::optional<AnnotationDrag> gripAt(QPointF position) const;
    void dragAnnotation(QPointF position);
    void cancelDrag();
    bool takeAnnotationKey(int key);

    ScenePtr m_scene;
    Colours m_colours = Colours::light();
    ZoomHistory m_history;
    Pointers m_pointers;
    std::optional<Drag> m_drag;
    QElapsedTimer m_sinceWheel;
    std::vector<std::vector<PlacedAnnotation>> m_placed; ///< by pane
    std::uint32_t m_selected = 0;
};

} // namespace lockstep
