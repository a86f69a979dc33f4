#include "widgets/plot/SpeedPlot.h"

#include "models/scene/SpeedText.h"
#include "models/tables/Cell.h"
#include "widgets/plot/Marks.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <QtMath>

namespace lockstep {
namespace {

constexpr QMargins Margins(14, 8, 16, 6);
constexpr double LeastCurveHeight = 150;

} // namespace

SpeedPlot::SpeedPlot(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Performance charts"));
    setMouseTracking(true);
}

void SpeedPlot::setScene(SpeedScenePtr speed, SpeedChart chart)
{
    m_speed = std::move(speed);
    m_chart = chart;
    updateGeometry();
    update();
}

QSize SpeedPlot::minimumSizeHint() const
{
    const double height = m_speed ? SpeedDrawing::heightFor(*m_speed, m_chart, LeastCurveHeight) : 0;
    return QSize(600, qCeil(height)).grownBy(Margins);
}

Legend SpeedPlot::legend() const
{
    const bool isNeeded =
        SpeedDrawing::hasCurves(*m_speed, m_chart) && (m_chart != SpeedChart::All || m_speed->barCharts.empty());
    return {isNeeded ? m_speed->scene.legend : std::vector<LegendEntry>(), Colours::of(palette()),
            static_cast<double>(rect().marginsRemoved(Margins).width()), 2};
}

SpeedDrawing SpeedPlot::drawing() const
{
    const QRectF area = rect().marginsRemoved(Margins);
    return {m_speed, m_chart, Colours::of(palette()), area.adjusted(0, legend().height(), 0, 0)};
}

std::optional<SpeedDrawing::Place> SpeedPlot::placeAt(QPointF position) const
{
    if (!m_speed)
        return {};
    const SpeedDrawing laidOut = drawing();
    for (const SpeedDrawing::Place& place : laidOut.places()) {
        if (place.frame.viewport.rect.adjusted(0, -OutlierRadius, 0, 0).contains(position))
            return place;
    }
    return {};
}

void SpeedPlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Colours::of(palette()).ground);
    if (!m_speed)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    legend().paint(painter, QPointF(Margins.left(), Margins.top()));
    drawing().paint(painter);
}

void SpeedPlot::mouseMoveEvent(QMouseEvent* event)
{
    const auto place = placeAt(event->position());
    const QString text =
        place ? readoutAt(*m_speed, *place->pane, place->frame.viewport.stepAt(event->position().x())) : QString();
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(text), this);
}

void SpeedPlot::mousePressEvent(QMouseEvent* event)
{
    const auto place = placeAt(event->position());
    if (!place || event->button() != Qt::LeftButton)
        return;
    const Viewport& viewport = place->frame.viewport;
    std::optional<std::tuple<double, RunId, Step>> nearest;
    for (const Line& line : place->pane->lines) {
        if (!line.isLogged())
            continue;
        for (const PlacedPoint& point : extremePoints(*line.curve, viewport, 1)) {
            const std::tuple found(QLineF(point.position, event->position()).length(), line.run, point.step);
            nearest = std::min(nearest.value_or(found), found);
        }
    }
    if (nearest)
        emit pointClicked(std::get<RunId>(*nearest), std::get<2>(*nearest));
}

} // namespace lockstep
