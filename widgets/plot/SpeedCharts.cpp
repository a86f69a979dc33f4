// Step time, its distribution and memory, side by side, over the bars.
#include "models/text/PerformanceText.h"
#include "models/text/Tr.h"
#include "widgets/plot/Chart.h"
#include "widgets/plot/Marks.h"

namespace lockstep {
namespace {

void addWarmup(Chart& chart, QCPAxisRect& rect, const SpeedScene& speed)
{
    const QCPRange steps = rect.axis(QCPAxis::atBottom)->range();
    const ValueRange values = speed.values.front();
    const double half = speed.scene.interval / 2;
    for (const StepRange& range : speed.warmup) {
        const Step first = &range == &speed.warmup.front() ? steps.lower : range.first - half;
        // It stays in sight however long the run.
        const Step last = std::max(range.last + half, first + steps.size() / 300);
        auto* shade = new QCPItemRect(&chart);
        shade->setLayer(QStringLiteral("grid"));
        shade->setClipAxisRect(&rect);
        for (QCPItemPosition* corner : shade->positions())
            corner->setAxes(rect.axis(QCPAxis::atBottom), rect.axis(QCPAxis::atLeft));
        shade->topLeft->setCoords(first, values.high);
        shade->bottomRight->setCoords(std::min(last, steps.upper), values.low);
        shade->setPen(Qt::NoPen);
        shade->setBrush(translucent(chart.colours().dimText, 0.13));
    }
    if (!speed.warmup.empty())
        chart.addText(rect, {0, 1}, Qt::AlignBottom, 4, Tr::tr("warm-up"), {11, chart.colours().dimText});
}

void paintStalls(QPainter& painter, const Viewport& viewport, const SpeedScene& speed, const Colours& colours)
{
    std::optional<PlacedPoint> longest;
    for (const CurvePtr& stalls : speed.stalls) {
        for (const PlacedPoint& point : extremePoints(*stalls, viewport, OutlierRadius)) {
            // One that is off the scale has an arrowhead there, to be ringed about its middle.
            const QPointF inward(0, point.value > viewport.values.high ? 3.5 : 0);
            drawRing(painter, point.position + inward, colours.fail);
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
    TextStyle(11, colours.fail)
        .draw(painter, QRectF(corner, QSizeF(Room, 16)), Tr::tr("stall: %1").arg(durationText(longest->value)),
              goesLeft ? Qt::AlignRight : Qt::AlignLeft);
}

/// One for each run, at 0, 1 and so on. Unless they are alone, they stand against the step times, on their axis.
void addViolins(Chart& chart, QCPLayoutGrid& row, const SpeedScenePtr& speed, bool isAlone)
{
    QCPAxisRect& rect = chart.addAxes(row);
    QCPAxis* across = rect.axis(QCPAxis::atBottom);
    QCPAxis* up = rect.axis(QCPAxis::atLeft);
    const int count = static_cast<int>(speed->violins.size());
    const ValueRange values = speed->values.front();
    across->setRange(-0.5, count - 0.5);
    across->setTicks(false);
    across->setLabelPadding(23);
    across->grid()->setVisible(false);
    across->setLabel(isAlone ? Tr::tr("share of steps after warm-up, with the median") : Tr::tr("distribution"));
    up->setRange(values.low, values.high);
    if (isAlone) {
        up->setLabel(speed->timePane().labels.front());
    } else {
        hideScale(*up);
        const int width = std::clamp(34 * count, 84, std::max(84, chart.viewport().width() / 6));
        rect.setMinimumSize(width, 12);
        rect.setMaximumSize(width, QWIDGETSIZE_MAX);
    }

    const double reach = std::min(0.42, isAlone ? 70.0 * count / chart.viewport().width() : 1);
    for (double centre = 0; const Violin& violin : speed->violins) {
        const QColor colour = colourOf(violin.style, chart.colours());
        const double binHeight = (values.high - values.low) / static_cast<double>(violin.shares.size());
        auto* outline = new QCPCurve(across, up);
        outline->setPen(Qt::NoPen);
        outline->setBrush(translucent(colour, 0.55));
        for (std::size_t bin = 0; bin < violin.shares.size(); ++bin) {
            // The rarest still show. The outline goes up on the right, and comes down on the left.
            const double half = violin.shares[bin] > 0 ? std::max(violin.shares[bin], 0.025) * reach : 0;
            for (const double edge : {0.0, 0.999}) {
                const double height = static_cast<double>(bin) + edge;
                outline->addData(height + 1, centre + half, values.low + height * binHeight);
                outline->addData(-height, centre - half, values.low + height * binHeight);
            }
        }
        QCPGraph* median = chart.addGraph(across, up);
        median->setData({centre - reach, centre + reach}, {violin.median, violin.median});
        median->setPen(QPen(colour, 1.6));
        chart.addPainting(rect, [centre, colour, style = violin.style](QPainter& painter, const Viewport& viewport) {
            drawMarker(painter, {viewport.x(centre), viewport.rect.bottom() + 13}, style, colour, 3.2);
        });
        ++centre;
    }
}

} // namespace

void addSpeedCharts(Chart& chart, const SpeedScenePtr& speed, SpeedChart chosen)
{
    if (speed->hasCurves(chosen)) {
        QCPLayoutGrid& row = chart.addRow();
        row.setColumnSpacing(0);
        const ScenePtr scene(speed, &speed->scene);
        const auto addCurves = [&](std::size_t pane, double share) -> QCPAxisRect& {
            QCPAxisRect& rect = chart.addPane(row, scene, scene->panes[pane]);
            chart.setRanges(chart.viewports().size() - 1, withMargin(scene->extent, scene->interval),
                            speed->values[pane]);
            row.setColumnStretchFactor(row.columnCount() - 1, share);
            return rect;
        };
        if (speed->shows(chosen, SpeedChart::StepTime)) {
            QCPAxisRect& rect = addCurves(0, 2);
            addWarmup(chart, rect, *speed);
            chart.addPainting(rect, [speed, colours = chart.colours()](QPainter& painter, const Viewport& viewport) {
                paintStalls(painter, viewport, *speed, colours);
            });
        }
        if (speed->shows(chosen, SpeedChart::Distribution))
            addViolins(chart, row, speed, row.elementCount() == 0);
        if (speed->shows(chosen, SpeedChart::MemoryOverSteps))
            addCurves(1, 1);
        auto* bottomMargins = new QCPMarginGroup(&chart);
        bottomMargins->setParent(&row);
        for (QCPAxisRect* rect : chart.axisRects())
            rect->setMarginGroup(QCP::msBottom, bottomMargins);
    }
    addBarCharts(chart, speed, chosen);
}

int speedChartsHeight(const SpeedScene& speed, SpeedChart chosen, int curveHeight)
{
    return (speed.hasCurves(chosen) ? curveHeight : 0) + barChartsHeight(speed, chosen);
}

} // namespace lockstep
