#include "widgets/plot/PrecisionPlot.h"

#include "models/review/Worker.h"
#include "widgets/plot/Legend.h"
#include "widgets/plot/OverviewStrip.h"
#include "widgets/plot/PlotCanvas.h"

namespace lockstep {
namespace {

/// Up to this many points, a scene is made sooner than a frame is shown.
constexpr std::size_t MostPointsAtOnce = 100'000;

std::size_t pointCount(const Evaluation& evaluation)
{
    std::size_t count = 0;
    for (const EvaluatedRun& run : evaluation.runs) {
        if (const Series* series = run.shown ? run.run->series(evaluation.options.metric) : nullptr)
            count += series->size();
    }
    return count;
}

/// One row of legend over the panes.
class LegendBar : public QWidget {
public:
    explicit LegendBar(QWidget* parent)
        : QWidget(parent)
    {
        setFixedHeight(26);
    }

    void setEntries(std::vector<LegendEntry> entries)
    {
        m_entries = std::move(entries);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Colours colours = Colours::of(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(rect(), colours.ground);
        Legend(m_entries, colours, width() - 74, 1).paint(painter, {60, 6});
    }

private:
    std::vector<LegendEntry> m_entries;
};

} // namespace

struct PrecisionPlot::Parts {
    LegendBar* legend;
    PlotCanvas* canvas;
    OverviewStrip* overview;
    EvaluationPtr evaluation;
    ViewOptions view;
    ScenePtr scene;
    std::optional<Step> stepToReveal; ///< once the scene that is being made is there
    Worker worker;
};

PrecisionPlot::PrecisionPlot(QWidget* parent)
    : QWidget(parent)
    , m_parts(new Parts{new LegendBar(this), new PlotCanvas(this), new OverviewStrip(this)})
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_parts->legend);
    layout->addWidget(m_parts->canvas, 1);
    layout->addWidget(m_parts->overview);
    m_parts->canvas->setMinimumSize(320, 150);
    setFocusProxy(m_parts->canvas);

    connect(m_parts->canvas, &PlotCanvas::viewChanged, this, [this] {
        m_parts->overview->setVisibleRange(m_parts->canvas->history().current().steps);
        emit viewChanged();
    });
    connect(m_parts->canvas, &PlotCanvas::pointChosen, this, [this](RunId run, Step step) {
        emit pointClicked(run, step, isOutlier(*m_parts->scene->evaluation, {run, step}));
    });
    connect(m_parts->overview, &OverviewStrip::windowDragged, this, [this](StepRange window) {
        fit();
        emit windowDragged(window);
    });
    connect(m_parts->overview, &OverviewStrip::stepClicked, this, [this](Step step) { m_parts->canvas->reveal(step); });
    connect(m_parts->canvas, &PlotCanvas::menuRequested, this, &PrecisionPlot::menuRequested);
    connect(m_parts->canvas, &PlotCanvas::rangeDrawn, this, &PrecisionPlot::rangeDrawn);
    connect(m_parts->canvas, &PlotCanvas::annotationMoved, this, &PrecisionPlot::annotationMoved);
    connect(m_parts->canvas, &PlotCanvas::annotationOpened, this, &PrecisionPlot::annotationOpened);
    connect(m_parts->canvas, &PlotCanvas::annotationDeleted, this, &PrecisionPlot::annotationDeleted);
    applyColours();
    prepare();
}

PrecisionPlot::~PrecisionPlot() = default;

void PrecisionPlot::setEvaluation(EvaluationPtr evaluation)
{
    m_parts->evaluation = std::move(evaluation);
    prepare();
}

void PrecisionPlot::setViewOptions(const ViewOptions& options)
{
    if (std::exchange(m_parts->view, options) != options)
        prepare();
}

const ViewOptions& PrecisionPlot::viewOptions() const
{
    return m_parts->view;
}

void PrecisionPlot::hideOverview()
{
    m_parts->overview->hide();
}

void PrecisionPlot::prepare()
{
    auto build = [evaluation = m_parts->evaluation, view = m_parts->view, previous = m_parts->scene](
                     std::stop_token stop) { return buildScene(evaluation, view, previous.get(), stop); };
    auto present = [this](const ScenePtr& scene) {
        m_parts->scene = scene;
        m_parts->legend->setEntries(scene->legend);
        m_parts->overview->setScene(scene);
        m_parts->canvas->setScene(scene);
        if (const auto step = std::exchange(m_parts->stepToReveal, std::nullopt))
            m_parts->canvas->reveal(*step);
    };
    if (m_parts->evaluation && pointCount(*m_parts->evaluation) > MostPointsAtOnce) {
        m_parts->worker.start(std::move(build), present);
    } else {
        m_parts->worker.cancel();
        present(build({}));
    }
}

bool PrecisionPlot::isBusy() const
{
    return m_parts->worker.isBusy();
}

void PrecisionPlot::showStep(RunId run, Step step)
{
    m_parts->canvas->setMark(RunPoint{run, step});
    if (isBusy())
        m_parts->stepToReveal = step;
    else
        m_parts->canvas->reveal(step);
}

void PrecisionPlot::clearMark()
{
    m_parts->canvas->setMark({});
}

StepRange PrecisionPlot::visibleRange() const
{
    return m_parts->canvas->visibleRange();
}

void PrecisionPlot::setVisibleRange(StepRange range)
{
    m_parts->canvas->showRange(range);
}

bool PrecisionPlot::isZoomed() const
{
    return m_parts->canvas->history().current() != Zoom();
}

bool PrecisionPlot::canGoBack() const
{
    return m_parts->canvas->history().canGoBack();
}

std::optional<Annotation> PrecisionPlot::draft(Annotation::Kind kind) const
{
    return m_parts->canvas->draft(kind);
}

void PrecisionPlot::showAnnotation(const Annotation& annotation)
{
    m_parts->canvas->select(annotation.id);
    if (!m_parts->canvas->placed(annotation.id))
        m_parts->canvas->reveal(annotation.step);
}

std::optional<QRect> PrecisionPlot::annotationRect(std::uint32_t id) const
{
    const PlacedAnnotation* placed = m_parts->canvas->placed(id);
    return placed ? std::optional(placed->box.toRect().translated(m_parts->canvas->pos())) : std::nullopt;
}

void PrecisionPlot::fit()
{
    m_parts->canvas->fit();
}

void PrecisionPlot::back()
{
    m_parts->canvas->back();
}

void PrecisionPlot::applyColours()
{
    m_parts->canvas->setColours(Colours::of(palette()));
    m_parts->overview->setColours(Colours::of(palette()));
}

void PrecisionPlot::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && m_parts)
        applyColours();
    QWidget::changeEvent(event);
}

} // namespace lockstep
