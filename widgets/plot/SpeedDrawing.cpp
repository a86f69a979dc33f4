#include "widgets/plot/SpeedDrawing.h"

#include "models/scene/SpeedText.h"
#include "models/text/PerformanceText.h"
#include "models/text/Tr.h"
#include "widgets/plot/BarDrawing.h"
#include "widgets/plot/Marks.h"

#include <QPainter>
#include <QPainterPath>

namespace lockstep {
namespace {

constexpr double StepAxisHeight = 38;
constexpr double TickLength = 4;
constexpr double SpeedChartGap = 14;

bool shows(const SpeedScene& speed, SpeedChart chosen, SpeedChart chart)
{
    return (chosen == chart || chosen == SpeedChart::All) && speed.has(chart);
}

auto valueTicks(ValueRange values, double height)
{
    return roundTicks(values, std::min(static_cast<int>(height / 40), 7));
}

void drawRule(QPainter& painter, QPointF from, QPointF to, const QColor& colour)
{
    const auto crisp = [](QPointF point) { return QPointF(std::floor(point.x()) + 0.5, std::floor(point.y()) + 0.5); };
    drawStrokes(painter, {{crisp(from), crisp(to)}}, colour, 1);
}

} // namespace

SpeedDrawing::SpeedDrawing(SpeedScenePtr speed, SpeedChart chart, const Colours& colours, const QRectF& area)
    : m_speed(std::move(speed))
    , m_chart(chart)
    , m_colours(colours)
    , m_bars(area)
{
    if (!hasCurves(*m_speed, chart))
        return;
    const double barHeight = barsHeight(*m_speed, chart);
    m_bars.setTop(area.bottom() - barHeight);
    layOutCurves(area.adjusted(0, 0, 0, barHeight > 0 ? -barHeight - SpeedChartGap / 2 : 0));
}

bool SpeedDrawing::hasCurves(const SpeedScene& speed, SpeedChart chart)
{
    using enum SpeedChart;
    return shows(speed, chart, StepTime) || shows(speed, chart, Distribution) || shows(speed, chart, MemoryOverSteps);
}

double SpeedDrawing::heightFor(const SpeedScene& speed, SpeedChart chart, double curveHeight)
{
    return (hasCurves(speed, chart) ? curveHeight + SpeedChartGap / 2 : 0) + barsHeight(speed, chart);
}

void SpeedDrawing::layOutCurves(const QRectF& area)
{
    const SpeedScene& speed = *m_speed;
    if (m_chart == SpeedChart::Distribution) {
        m_spreads = frameIn(area, speed.values.front());
        return;
    }
    QRectF rest = area;
    const bool hasTime = shows(speed, m_chart, SpeedChart::StepTime);
    if (shows(speed, m_chart, SpeedChart::MemoryOverSteps)) {
        rest.setRight(hasTime ? area.right() - 0.3 * area.width() : area.left() - SpeedChartGap);
        const QRectF own(QPointF(rest.right() + SpeedChartGap, area.top()), area.bottomRight());
        m_places.push_back({&speed.memoryPane(), frameIn(own, speed.values.back())});
    }
    if (!hasTime)
        return;
    PaneFrame time = frameIn(rest, speed.values.front());
    if (shows(speed, m_chart, SpeedChart::Distribution)) {
        // It stands against the step times, on their axis.
        const double width =
            std::clamp(34.0 * static_cast<double>(speed.spreads.size()), 84.0, std::max(84.0, rest.width() / 4));
        m_spreads = time;
        m_spreads->viewport.rect.setLeft(time.viewport.rect.right() - width);
        time.viewport.rect.setRight(m_spreads->viewport.rect.left() - SpeedChartGap);
    }
    m_places.push_back({&speed.timePane(), time});
}

PaneFrame SpeedDrawing::frameIn(const QRectF& area, ValueRange values) const
{
    QRectF rect = area.adjusted(0, 8, -8, -StepAxisHeight);
    double widest = 24;
    for (const auto& [value, text] : valueTicks(values, rect.height()))
        widest = std::max(widest, TextStyle(11, m_colours.dimText).width(text));
    rect.setLeft(std::round(area.left() + PanePainter::AxisLabelRoom + widest + 2 * TickLength + 2));
    return {{rect, withMargin(m_speed->scene.extent, m_speed->scene.interval), values}, area.left()};
}

void SpeedDrawing::paint(QPainter& painter) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [pane, frame] : m_places) {
        const bool isTime = pane == &m_speed->timePane();
        paintValueAxis(painter, frame.viewport, true);
        paintStepAxis(painter, frame.viewport);
        if (isTime)
            paintWarmup(painter, frame.viewport);
        PanePainter(painter, m_speed->scene, *pane, frame, m_colours).paint();
        if (isTime)
            paintStalls(painter, frame.viewport);
    }
    if (m_spreads)
        paintSpreads(painter, *m_spreads);
    drawBars(painter, *m_speed, m_chart, m_colours, m_bars);
    painter.restore();
}

void SpeedDrawing::paintValueAxis(QPainter& painter, const Viewport& viewport, bool isLabelled) const
{
    const QRectF& rect = viewport.rect;
    const TextStyle textStyle(11, m_colours.dimText);
    for (const auto& [value, text] : valueTicks(viewport.values, rect.height())) {
        const double y = viewport.y(value);
        drawRule(painter, {rect.left(), y}, {rect.right(), y}, m_colours.grid);
        if (!isLabelled)
            continue;
        drawRule(painter, {rect.left() - TickLength, y}, {rect.left(), y}, m_colours.axis);
        textStyle.draw(painter, QRectF(rect.left() - 2 * TickLength - 120, y - 10, 120, 20), text, Qt::AlignRight);
    }
    if (isLabelled)
        drawRule(painter, rect.topLeft(), rect.bottomLeft(), m_colours.axis);
    drawRule(painter, rect.bottomLeft(), rect.bottomRight(), m_colours.axis);
}

void SpeedDrawing::paintStepAxis(QPainter& painter, const Viewport& viewport) const
{
    const QRectF& rect = viewport.rect;
    const TextStyle textStyle(11, m_colours.dimText);
    const double labelRoom = 60 + textStyle.width(tickText(viewport.steps.last, 1));
    for (const auto& [step, text] :
         roundTicks({viewport.steps.first, viewport.steps.last}, static_cast<int>(rect.width() / labelRoom),
                    m_speed->scene.interval >= 1 ? 1.0 : 0.0)) {
        const double x = viewport.x(step);
        drawRule(painter, {x, rect.top()}, {x, rect.bottom() - 1}, m_colours.grid);
        drawRule(painter, {x, rect.bottom()}, {x, rect.bottom() + TickLength}, m_colours.axis);
        textStyle.draw(painter, QRectF(x - 60, rect.bottom() + 6, 120, 16), text, Qt::AlignHCenter);
    }
    TextStyle(12, m_colours.text)
        .draw(painter, QRectF(rect.left(), rect.bottom() + 22, rect.width(), 16), Tr::tr("step"), Qt::AlignHCenter);
}

void SpeedDrawing::paintWarmup(QPainter& painter, const Viewport& viewport) const
{
    const QRectF& rect = viewport.rect;
    const double half = m_speed->scene.interval / 2;
    for (const StepRange& range : m_speed->warmup) {
        const bool isFirst = &range == &m_speed->warmup.front();
        const double left = isFirst ? rect.left() : viewport.x(range.first - half);
        const double right = std::min(std::max(viewport.x(range.last + half), left + 2), rect.right());
        painter.fillRect(QRectF(left, rect.top(), right - left, rect.height()), translucent(m_colours.dimText, 0.13));
        if (isFirst) {
            TextStyle(11, m_colours.dimText)
                .draw(painter, QRectF(rect.left() + 4, rect.bottom() - 17, 120, 16), Tr::tr("warm-up"));
        }
    }
}

void SpeedDrawing::paintStalls(QPainter& painter, const Viewport& viewport) const
{
    std::optional<PlacedPoint> longest;
    for (const SpeedScene::StallMarks& marks : m_speed->stalls) {
        for (const PlacedPoint& point : extremePoints(*marks.points, viewport, OutlierRadius)) {
            // One that is off the scale has an arrowhead there, to be ringed about its middle.
            const QPointF inward(0, point.value > viewport.values.high ? 3.5 : 0);
            drawRing(painter, point.position + inward, m_colours.fail);
            if (!longest || point.value > longest->value)
                longest = {point.position + inward, point.step, point.value};
        }
    }
    if (!longest)
        return;
    constexpr double Room = 160;
    const bool goesLeft = longest->position.x() > viewport.rect.center().x();
    // Stalls off the scale share the top edge, so the label goes under their rings.
    const double drop = longest->position.y() < viewport.rect.top() + 2 * OutlierRadius ? OutlierRadius + 9 : 0;
    const QPointF corner = longest->position + QPointF(goesLeft ? -Room - 9 : 9, drop - 8);
    TextStyle(11, m_colours.fail)
        .draw(painter, QRectF(corner, QSizeF(Room, 16)), Tr::tr("stall: %1").arg(durationText(longest->value)),
              goesLeft ? Qt::AlignRight : Qt::AlignLeft);
}

void SpeedDrawing::paintSpreads(QPainter& painter, const PaneFrame& frame) const
{
    const QRectF& rect = frame.viewport.rect;
    const bool isAlone = m_places.empty();
    paintValueAxis(painter, frame.viewport, isAlone);
    if (isAlone) {
        const Pane label{.labels = m_speed->timePane().labels};
        PanePainter(painter, m_speed->scene, label, frame, m_colours).paint();
    }
    const double slot = rect.width() / static_cast<double>(m_speed->spreads.size());
    const double reach = std::min(slot * 0.42, 70.0);
    double centre = rect.left() + slot / 2;
    for (const Spread& spread : m_speed->spreads) {
        const QColor colour = colourOf(spread.style, m_colours);
        const double binHeight = rect.height() / static_cast<double>(spread.shares.size());
        QPainterPath bins;
        double top = rect.bottom();
        for (const double share : spread.shares) {
            top -= binHeight;
            if (const double half = std::max(share * reach, 0.6); share > 0)
                bins.addRect(centre - half, top, 2 * half, binHeight);
        }
        painter.fillPath(bins, translucent(colour, 0.55));
        const double y = frame.viewport.y(spread.median);
        drawStrokes(painter, {{{centre - reach, y}, {centre + reach, y}}}, colour, 1.6);
        drawMarker(painter, {centre, rect.bottom() + 13}, spread.style, colour, 3.2);
        centre += slot;
    }
    TextStyle(12, m_colours.text)
        .draw(painter, QRectF(rect.left() - SpeedChartGap, rect.bottom() + 22, rect.width() + 2 * SpeedChartGap, 16),
              isAlone ? Tr::tr("share of steps after warm-up, with the median") : Tr::tr("distribution"),
              Qt::AlignHCenter);
}

} // namespace lockstep
