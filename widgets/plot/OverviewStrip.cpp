#include "widgets/plot/OverviewStrip.h"

#include "models/scene/Picking.h"
#include "models/text/NumberText.h"
#include "widgets/plot/Marks.h"
#include "widgets/plot/TextStyle.h"

#include <QMouseEvent>
#include <QPainter>

namespace lockstep {
namespace {

constexpr double GripReach = 7;
constexpr double TickHeight = 6;
constexpr double LabelRoom = 60;

} // namespace

OverviewStrip::OverviewStrip()
{
    setFixedHeight(46);
    setMouseTracking(true);
    setAccessibleName(tr("Overview of all steps"));
    setToolTip(tr("All steps, with a red tick at each outlier. Drag to choose the steps that are judged."));
}

void OverviewStrip::setScene(ScenePtr scene)
{
    m_scene = std::move(scene);
    if (!m_grip)
        m_dragged.reset();
    m_curves = {};
    update();
}

void OverviewStrip::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        m_colours = Colours::of(palette());
        m_curves = {};
    }
    QWidget::changeEvent(event);
}

void OverviewStrip::setVisibleRange(std::optional<StepRange> steps)
{
    m_visible = steps;
    update();
}

Viewport OverviewStrip::viewport() const
{
    const StepRange all = m_scene->extent;
    return {.rect = QRectF(rect()).adjusted(LabelRoom + 0.5, 3.5, -14.5, -6.5),
            .steps = all.first < all.last ? all : withMargin(all, m_scene->interval)};
}

StepRange OverviewStrip::judgedSteps() const
{
    const StepRange all = m_scene->extent;
    const StepRange steps = m_scene->window.value_or(all);
    return {std::clamp(steps.first, all.first, all.last), std::clamp(steps.last, all.first, all.last)};
}

void OverviewStrip::renderCurves()
{
    m_curves = QPixmap(size() * devicePixelRatioF());
    m_curves.setDevicePixelRatio(devicePixelRatioF());
    m_curves.fill(m_colours.ground);
    const Pane& pane = m_scene->panes.front();
    if (pane.lines.empty())
        return;

    QPainter painter(&m_curves);
    painter.setRenderHint(QPainter::Antialiasing);
    Viewport view = viewport();
    const QRectF frame = view.rect;
    TextStyle(11, m_colours.dimText)
        .draw(painter, QRectF(0, frame.top(), LabelRoom - 8, frame.height()), tr("all steps"), Qt::AlignRight);
    view.rect.adjust(0, 1, 0, -TickHeight);
    view.values = fittedValues(pane, view.steps);
    view.logScale = pane.logScale;
    drawEnvelopes(painter, pane, view, m_colours);
    for (const Line& line : pane.lines) {
        if (line.isLogged()) {
            drawStrokes(painter, traceOf(*line.curve, view, resolutionOf(painter)).strokes,
                        translucent(colourOf(line.style, m_colours), line.faded ? 0.2 : 0.8), 0);
        }
    }

    // One column more, for an outlier at the very last step.
    const int columns = static_cast<int>(frame.width()) + 1;
    const StepRange steps{view.steps.first, view.stepAt(frame.left() + columns)};
    for (const bool beyondWindow : {true, false}) {
        const std::vector<bool> marked = outlierColumns(*m_scene->evaluation, steps, columns, beyondWindow);
        for (int column = 0; column < columns; ++column) {
            if (marked[column]) {
                painter.fillRect(QRectF(frame.left() + column - 0.5, frame.bottom() - TickHeight, 2, TickHeight),
                                 m_colours.fail);
            }
        }
    }
    painter.setPen(QPen(translucent(m_colours.axis, 0.5), 1));
    painter.drawRect(frame);
}

void OverviewStrip::paintWindow(QPainter& painter, StepRange steps) const
{
    const Viewport view = viewport();
    const QRectF frame = view.rect;
    const QRectF inside(QPointF(view.x(steps.first), frame.top()), QPointF(view.x(steps.last), frame.bottom()));
    for (const QRectF& outside :
         {QRectF(frame.topLeft(), inside.bottomLeft()), QRectF(inside.topRight(), frame.bottomRight())}) {
        painter.fillRect(outside, translucent(m_colours.ground, 0.6));
        painter.fillRect(outside, translucent(m_colours.dimText, 0.12));
    }
    painter.setPen(QPen(m_colours.dimText, 1));
    painter.drawRect(inside);
    painter.setBrush(m_colours.ground);
    for (const double x : {inside.left(), inside.right()})
        painter.drawRoundedRect(QRectF(x - 3, frame.center().y() - 9, 6, 18), 2, 2);
}

void OverviewStrip::paintEvent(QPaintEvent* /*event*/)
{
    if (m_curves.size() != size() * devicePixelRatioF())
        renderCurves();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_curves);
    if (m_scene->panes.front().lines.empty())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    paintWindow(painter, m_dragged.value_or(judgedSteps()));

    const Viewport view = viewport();
    if (m_visible) {
        const double left = view.x(m_visible->first);
        painter.fillRect(QRectF(left, view.rect.bottom() + 2, std::max(3.0, view.x(m_visible->last) - left), 3),
                         palette().highlight());
    }
    if (m_dragged) {
        const TextStyle textStyle(11, m_colours.text);
        const QString text = rangeText(*m_dragged);
        QRectF label({}, textStyle.labelSize(text));
        const double middle = view.x((m_dragged->first + m_dragged->last) / 2);
        label.moveCenter({std::min(middle, view.rect.right() - label.width() / 2), view.rect.top() + 10});
        painter.fillRect(label, translucent(m_colours.ground, 0.85));
        textStyle.draw(painter, label, text, Qt::AlignHCenter);
    }
}

OverviewStrip::Grip OverviewStrip::gripAt(double x) const
{
    const StepRange steps = judgedSteps();
    const double toFirst = x - viewport().x(steps.first);
    const double toLast = viewport().x(steps.last) - x;
    if (std::min(std::abs(toFirst), std::abs(toLast)) <= GripReach)
        return toFirst < toLast ? Grip::First : Grip::Last;
    return toFirst > 0 && toLast > 0 && steps != m_scene->extent ? Grip::Whole : Grip::New;
}

StepRange OverviewStrip::draggedTo(double x) const
{
    const StepRange steps = judgedSteps();
    const Step from = viewport().stepAt(m_pressX);
    Step moved = viewport().stepAt(x);
    Step other = from;
    if (m_grip == Grip::Whole) {
        const Step distance =
            std::clamp(moved - from, m_scene->extent.first - steps.first, m_scene->extent.last - steps.last);
        moved = steps.first + distance;
        other = steps.last + distance;
    } else if (m_grip != Grip::New) {
        other = m_grip == Grip::First ? steps.last : steps.first;
    }
    const Pane& pane = m_scene->panes.front();
    return {nearestStep(pane, std::min(moved, other)), nearestStep(pane, std::max(moved, other))};
}

void OverviewStrip::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_scene->panes.front().lines.empty())
        return;
    m_pressX = event->position().x();
    m_grip = gripAt(m_pressX);
    m_dragged.reset();
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    if (!m_grip) {
        const Grip grip = gripAt(x);
        setCursor(grip == Grip::Whole ? Qt::OpenHandCursor : grip == Grip::New ? Qt::CrossCursor : Qt::SizeHorCursor);
    } else if (m_dragged || std::abs(x - m_pressX) >= 4) {
        m_dragged = draggedTo(x);
        update();
    }
}

void OverviewStrip::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !std::exchange(m_grip, std::nullopt))
        return;
    if (const auto dragged = std::exchange(m_dragged, std::nullopt))
        emit windowDragged(*dragged);
    else
        emit stepClicked(viewport().stepAt(m_pressX));
    update();
}

} // namespace lockstep
