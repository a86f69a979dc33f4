#include "widgets/plot/TensorPlot.h"

#include "models/document/Cell.h"
#include "models/text/TensorText.h"
#include "models/text/Tr.h"
#include "widgets/plot/Chart.h"
#include "widgets/plot/Marks.h"

#include <QMouseEvent>
#include <QToolTip>
#include <algorithm>
#include <cmath>

namespace lockstep {

namespace {

StepRange allEntriesOf(const TensorScene& scene)
{
    return withMargin({1, std::max(2.0, static_cast<double>(scene.part->entries.size()))}, 1);
}

QCPGraph& addEntryGraph(Chart& chart, QCPAxisRect& rect, const TensorScene::Points& points, const QPen& pen)
{
    QCPGraph* graph = chart.addGraph(rect.axis(QCPAxis::atBottom), rect.axis(QCPAxis::atLeft));
    graph->setData(points.entries, points.values, true);
    graph->setPen(pen);
    return *graph;
}

/// An upright line at an entry, with its label at the top, on the side that has more room.
void markEntry(Chart& chart, QCPAxisRect& rect, double number, const QPen& pen, const QString& label = {})
{
    chart.addPainting(rect, [=](QPainter& painter, const Viewport& viewport) {
        const double x = viewport.x(number);
        const QRectF& frame = viewport.rect;
        if (!viewport.steps.contains(number))
            return;
        drawUpright(painter, viewport, number, pen.color(), pen.widthF(), pen.style());
        const TextStyle style(11, pen.color());
        const bool goesLeft = frame.right() - x < style.width(label) + 8 && x > frame.center().x();
        const QRectF room(QPointF(goesLeft ? frame.left() : x + 4, frame.top()),
                          QPointF(goesLeft ? x - 4 : frame.right(), frame.top() + 14));
        style.draw(painter, room, label, goesLeft ? Qt::AlignRight : Qt::AlignLeft);
    });
}

QCPAxisRect& addEntryAxes(Chart& chart, QCPLayoutGrid& row, StepRange entries, ValueRange values, const QString& label)
{
    QCPAxisRect& rect = chart.addAxes(row);
    rect.axis(QCPAxis::atBottom)->setRange(entries.first, entries.last);
    rect.axis(QCPAxis::atBottom)->setLabel(Tr::tr("entry, in the order of execution"));
    QCPAxis* up = rect.axis(QCPAxis::atLeft);
    up->setScaleType(QCPAxis::stLogarithmic);
    up->setRange(values.low, values.high);
    up->setLabel(label);
    up->setPadding(3);
    return rect;
}

} // namespace

void addTensorCharts(Chart& chart, const TensorScenePtr& scene, std::optional<StepRange> shown)
{
    const Colours& colours = chart.colours();
    const StepRange entries = shown.value_or(allEntriesOf(*scene));
    const QColor own = colourOf(scene->legend[1].style, colours);
    const bool isDense = entries.last - entries.first > 300;
    QCPLayoutGrid& row = chart.addRow();
    row.setColumnSpacing(8);

    QCPAxisRect& norms = addEntryAxes(chart, row, entries, scene->normRange, Tr::tr("norm of the output"));
    addEntryGraph(chart, norms, scene->baselineNorms,
                  QPen(colourOf(scene->legend[0].style, colours), isDense ? 1 : 2.4));
    addEntryGraph(chart, norms, scene->candidateNorms, QPen(own, 1));

    QCPAxisRect& errors = addEntryAxes(chart, row, entries, scene->errorRange,
                                       Tr::tr("error of the %1").arg(measureName(scene->measure)));
    QCPGraph& band =
        addEntryGraph(chart, errors, scene->limits,
                      isDense ? QPen(translucent(colours.pass, 0.5), 0.7) : QPen(colours.pass, 1, Qt::DashLine));
    band.setLineStyle(QCPGraph::lsStepCenter);
    band.setBrush(bandFill(Band::Kind::Tolerance, colours));
    const auto addDots = [&](const TensorScene::Points& points, const QCPScatterStyle& style) {
        QCPGraph& graph = addEntryGraph(chart, errors, points, QPen(Qt::NoPen));
        graph.setLineStyle(QCPGraph::lsNone);
        graph.setScatterStyle(style);
    };
    addDots(scene->errors, {QCPScatterStyle::ssDisc, own, isDense ? 2.0 : 3.5});
    addDots(scene->beyond, {QCPScatterStyle::ssDisc, colours.fail, 3.5});
    addDots(scene->beyond, {QCPScatterStyle::ssCircle, QPen(colours.fail, 1.2), Qt::NoBrush, 2 * OutlierRadius});

    const std::optional<TensorFault>& fault = scene->part->first();
    for (QCPAxisRect* rect : {&norms, &errors}) {
        if (scene->firstBackward)
            markEntry(chart, *rect, static_cast<double>(*scene->firstBackward) + 0.5,
                      QPen(colours.dimText, 0.8, Qt::DotLine), rect == &norms ? Tr::tr("backward") : QString());
        if (fault)
            markEntry(chart, *rect, static_cast<double>(fault->shownAt() + 1),
                      QPen(fault->blamesCandidate() ? colours.fail : colours.inconclusive, 1),
                      rect == &errors ? entryText(scene->part->entries[fault->entry].name()) : QString());
    }
    addLegend(chart, scene->legend, 2);
}

TensorPlot::TensorPlot()
    : ChartView(tr("Tensors' error in the order of execution"), {14, 0, 2, 2})
{
    setMouseTracking(true);
    setMinimumHeight(170);
}

void TensorPlot::setScene(TensorScenePtr scene)
{
    if (!m_scene || scene->part != m_scene->part) {
        m_shown.reset();
        m_chosen.reset();
    }
    m_scene = std::move(scene);
    setChart([this](Chart& chart) { build(chart); });
}

void TensorPlot::setChosenEntry(std::size_t entry)
{
    m_chosen = entry;
    m_chart->rebuild();
}

void TensorPlot::build(Chart& chart)
{
    addTensorCharts(chart, m_scene, m_shown);
    if (!m_chosen || (m_scene->part->first() && m_scene->part->first()->shownAt() == m_chosen))
        return;
    for (QCPAxisRect* rect : chart.axisRects())
        markEntry(chart, *rect, static_cast<double>(*m_chosen + 1), QPen(chart.colours().text, 1));
}

std::optional<std::size_t> TensorPlot::entryAt(QPointF position) const
{
    const QCPAxisRect* rect = m_chart->axisRectAt(position);
    if (!rect || !m_scene || m_scene->part->entries.empty())
        return {};
    const double number = std::round(rect->axis(QCPAxis::atBottom)->pixelToCoord(position.x()));
    return static_cast<std::size_t>(std::clamp(number, 1.0, static_cast<double>(m_scene->part->entries.size()))) - 1;
}

void TensorPlot::mouseMoveEvent(QMouseEvent* event)
{
    const auto entry = entryAt(event->position());
    QToolTip::showText(event->globalPosition().toPoint(), entry ? plainToolTip(readoutAt(*m_scene, *entry)) : QString(),
                       this);
}

void TensorPlot::mousePressEvent(QMouseEvent* event)
{
    if (const auto entry = entryAt(event->position()); entry && event->button() == Qt::LeftButton)
        emit entryClicked(*entry);
}

void TensorPlot::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    m_shown.reset();
    m_chart->rebuild();
}

void TensorPlot::wheelEvent(QWheelEvent* event)
{
    constexpr double FewestShown = 8;
    const auto entry = entryAt(event->position());
    if (!entry)
        return;
    const StepRange all = allEntriesOf(*m_scene);
    const StepRange now = m_shown.value_or(all);
    const double factor =
        std::max(std::pow(0.8, event->angleDelta().y() / 120.0), FewestShown / (now.last - now.first));
    const StepRange zoomed = scaled(now, factor, static_cast<double>(*entry + 1));
    m_shown = {std::max(all.first, zoomed.first), std::min(all.last, zoomed.last)};
    m_chart->rebuild();
}

} // namespace lockstep
