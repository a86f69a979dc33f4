#include "widgets/plot/PlotCanvas.h"

#include "models/scene/Advancing.h"

namespace lockstep {
namespace {

/// Hands a layer of the plot to a function that paints it.
class Painting : public QCPLayerable {
public:
    Painting(QCustomPlot* plot, const QString& layerName, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layerName)
        , m_paint(std::move(paint))
    {
    }

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }
    void draw(QCPPainter* painter) override { m_paint(*painter); }

private:
    std::function<void(QPainter&)> m_paint;
};

/// Whether a range of values chosen in one scene means the same in the other.
bool hasSameScales(const Scene& one, const Scene& other)
{
    const auto scale = [](const Pane& pane) { return std::tie(pane.kind, pane.metric, pane.logScale, pane.percent); };
    return one.view.flipSign == other.view.flipSign && std::ranges::equal(one.panes, other.panes, {}, scale, scale);
}

} // namespace

PlotCanvas::PlotCanvas(QWidget* parent)
    : PaneGrid(parent)
    , m_scene(buildScene(nullptr, {}))
{
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Values and delta over steps"));
    // The plot owns both.
    new Painting(this, QStringLiteral("main"), [this](QPainter& painter) {
        const std::vector<PaneFrame> laidOut = frames();
        m_placed.clear();
        for (std::size_t index = 0; index < laidOut.size(); ++index) {
            PanePainter pane(painter, *m_scene, m_scene->panes[index], laidOut[index], m_colours);
            pane.paint();
            m_placed.push_back(pane.annotations());
        }
    });
    new Painting(this, QStringLiteral("overlay"), [this](QPainter& painter) {
        paintPointers(painter, m_pointers, *m_scene, frames(), m_colours, rect());
        if (const PlacedAnnotation* selected = placed(m_selected))
            paintSelection(painter, *selected, m_colours);
    });
    refresh();
}

void PlotCanvas::setScene(ScenePtr scene)
{
    if (!hasSameScales(*m_scene, *scene))
        m_history.forgetValues();
    const ScenePtr before = std::exchange(m_scene, std::move(scene));
    // New steps come every second, and must not take the plot out of the user's hand.
    if (!showsSameRuns(*before, *m_scene) || !hasSameScales(*before, *m_scene)) {
        m_drag.reset();
        m_pointers = {.mark = m_pointers.mark};
    } else if (const auto view = m_history.current().steps; view && !m_drag) {
        m_history.go({advanced(*view, *before, *m_scene), m_history.current().values}, true);
    }

    // A zoom is no use once its steps are gone, and a new window is meant to be seen.
    const auto zoomed = m_history.current().steps;
    if (zoomed && (zoomed->last < m_scene->extent.first || zoomed->first > m_scene->extent.last))
        m_history = {};
    else if (zoomed && zoomed == m_scene->home)
        m_history.go({.values = m_history.current().values}, true);
    refresh();
    emit viewChanged();
}

void PlotCanvas::setColours(const Colours& colours)
{
    m_colours = colours;
    refresh();
}

void PlotCanvas::setMark(std::optional<RunPoint> mark)
{
    // A point that is chosen elsewhere takes over from the crosshair.
    if (mark && mark != m_pointers.crosshair)
        m_pointers.crosshair.reset();
    m_pointers.mark = mark;
    refreshPointers();
}

StepRange PlotCanvas::visibleRange() const
{
    return m_history.current().steps.value_or(m_scene->home);
}

void PlotCanvas::showRange(StepRange steps, bool sameGesture)
{
    steps = confined(steps, *m_scene);
    go({.steps = steps == m_scene->home ? std::nullopt : std::optional(steps)}, sameGesture);
}

void PlotCanvas::reveal(Step step, bool sameGesture)
{
    const StepRange steps = visibleRange();
    if (!steps.contains(step))
        pan(steps, step - (steps.first + steps.last) / 2, sameGesture);
}

void PlotCanvas::pan(StepRange from, Step distance, bool sameGesture)
{
    const StepRange steps = confined({from.first + distance, from.last + distance}, *m_scene);
    if (steps != visibleRange())
        go({steps, m_history.current().values}, sameGesture);
}

void PlotCanvas::zoomBy(double factor)
{
    const StepRange steps = visibleRange();
    Step fixed = (steps.first + steps.last) / 2;
    for (const auto& point : {m_pointers.mark, m_pointers.crosshair}) {
        if (point && steps.contains(point->step))
            fixed = point->step;
    }
    showRange(scaled(steps, factor, fixed));
}

void PlotCanvas::fit()
{
    go({});
}

void PlotCanvas::back()
{
    m_history.back();
    refresh();
    emit viewChanged();
}

void PlotCanvas::go(Zoom zoom, bool sameGesture)
{
    m_history.go(std::move(zoom), sameGesture);
    refresh();
    emit viewChanged();
}

void PlotCanvas::refresh()
{
    arrange(*m_scene, m_history.current(), m_colours, size());
    // The frames must be right at once for the next event; drawing can wait until events have stopped coming.
    updateLayout();
    replot(rpQueuedReplot);
}

void PlotCanvas::refreshPointers()
{
    layer(QStringLiteral("overlay"))->replot();
}

void PlotCanvas::resizeEvent(QResizeEvent* event)
{
    arrange(*m_scene, m_history.current(), m_colours, size());
    PaneGrid::resizeEvent(event);
}

void PlotCanvas::paintEvent(QPaintEvent* event)
{
    // QCustomPlot reads the ratio only once, and the window may have moved to another screen since.
    if (!qFuzzyCompare(bufferDevicePixelRatio(), devicePixelRatioF())) {
        setBufferDevicePixelRatio(devicePixelRatioF());
        replot(rpQueuedRefresh);
    }
    PaneGrid::paintEvent(event);
}

} // namespace lockstep
