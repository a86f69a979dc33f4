
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/RankingText.h"
#include "models/text/Tr.h"
#include "widgets/plot/Chart.h"
#include "widgets/plot/Marks.h"

namespace lockstep {
namespace {

constexpr int MetricLineHeight = 15;

/// The line of text that stands so many lines above a plot.
QRectF lineAbove(const Viewport& viewport, int lines)
{
    return {viewport.rect.left(), viewport.rect.top() - 3 - lines * MetricLineHeight, viewport.rect.width(),
            MetricLineHeight};
}

void addSmallPlot(Chart& chart, QCPLayoutGrid& grid, const MetricsScenePtr& scene, std::size_t index)
{
    const Scene& plots = *scene->plots;
    QCPAxisRect& rect = chart.addPane(grid, scene->plots, plots.panes[index]);
    rect.setMinimumMargins({36, 2 * MetricLineHeight + 8, rect.minimumMargins().right(), 6});
    rect.axis(QCPAxis::atBottom)->setLabel({});
    chart.setRanges(index, withMargin(plots.home, plots.interval), fittedValues(plots.panes[index], plots.home));
    chart.addPainting(rect, [scene, index, colours = chart.colours()](QPainter& painter, const Viewport& viewport) {
        const RankedMetric& ranked = *scene->ranked[index];
        TextStyle(11, colours.text, QFont::DemiBold).draw(painter, lineAbove(viewport, 2), printable(ranked.name));
        TextStyle(11, ranked.partsAt ? colours.fail : colours.dimText)
            .draw(painter, lineAbove(viewport, 1), partingText(ranked));
        if (ranked.partsAt)
            drawUpright(painter, viewport, *ranked.partsAt, colours.fail, 1, Qt::DashLine);
    });
}

/// Small gaps fade into the ground, on a light one and on a dark one.
QCPColorGradient heatGradient(const Colours& colours)
{
    QCPColorGradient gradient;
    gradient.setColorStops({{0, opaque(translucent(colours.grid, 0.5), colours.ground)},
                            {0.4, opaque(translucent(QColor(0xf5, 0xc0, 0x4a), 0.4), colours.ground)},
                            {0.7, QColor(0xf0, 0x8c, 0x3a)},
                            {1, colours.dark ? QColor(0xff, 0x55, 0x55) : QColor(0xa8, 0x12, 0x2a)}});
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    return gradient;
}

QCPColorScale* addHeatScale(Chart& chart, QCPLayoutGrid& grid, QCPAxisRect& beside)
{
    auto* scale = new QCPColorScale(&chart);
    grid.addElement(scale);
    scale->setBarWidth(9);
    scale->setMinimumMargins({0, 0, 6, 0});
    scale->setDataScaleType(QCPAxis::stLogarithmic);
    scale->setDataRange({HeatMap::LeastGap, HeatMap::MostGap});
    scale->setGradient(heatGradient(chart.colours()));
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const double gap : {0.001, 0.01, 0.1, 1.0})
        ticker->addTick(gap, percentText(gap));
    QCPAxis* axis = scale->axis();
    axis->setTicker(ticker);
    for (QCPAxis* side : axis->axisRect()->axes())
        side->setBasePen(Qt::NoPen);
    axis->setTickPen(Qt::NoPen);
    axis->setTickLabelFont(TextStyle(11, {}).font());
    axis->setTickLabelColor(chart.colours().dimText);
    auto* margins = new QCPMarginGroup(&chart);
    margins->setParent(&grid);
    beside.setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    scale->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    return scale;
}

void labelRows(Chart& chart, QCPAxis& axis, const HeatMap& map)
{
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    axis.setTicker(ticker);
    // How many fit is known only once it is laid out.
    const auto fill = [ticker, &axis, &map] {
        const TextStyle style(11, {});
        const int room = std::max(axis.axisRect()->height(), MetricLineHeight);
        ticker->clear();
        for (const std::size_t row : labelledRows(map, static_cast<std::size_t>(room / MetricLineHeight)))
            ticker->addTick(-static_cast<double>(row), style.elided(map.rows[row].label, 150));
    };
    QObject::connect(&chart, &QCustomPlot::afterLayout, &axis, fill);
}

void markFirstToPart(QPainter& painter, const HeatMap& map, const Viewport& viewport, const Colours& colours)
{
    const RankedMetric& first = *map.rows[*map.firstToPart].metric;
    const QPointF centre(viewport.x(*first.partsAt), viewport.y(-static_cast<double>(*map.firstToPart)));
    painter.setRenderHint(QPainter::Antialiasing);
    drawRing(painter, centre, colours.text, 7);
    const TextStyle style(11, colours.text, QFont::DemiBold);
    const QString text = Tr::tr("first to part: step %1").arg(stepText(*first.partsAt));
    QRectF label({}, style.labelSize(text));
    label.moveCenter(centre + QPointF(0, centre.y() - viewport.rect.top() > 30 ? -19 : 19));
    label.moveLeft(
        std::max(viewport.rect.left() + 2, std::min(label.left(), viewport.rect.right() - label.width() - 2)));
    painter.fillRect(label, translucent(colours.ground, 0.85));
    style.draw(painter, label, text, Qt::AlignHCenter);
}

void addHeatMap(Chart& chart, QCPLayoutGrid& grid, const MetricsScenePtr& scene, Viewport* place)
{
    const HeatMap& map = *scene->heatMap;
    QCPAxisRect& rect = chart.addAxes(grid, scene->plots->interval >= 1);
    rect.setMinimumMargins({0, MetricLineHeight + 8, 2, 6});
    QCPAxis* across = rect.axis(QCPAxis::atBottom);
    QCPAxis* down = rect.axis(QCPAxis::atLeft);
    const int bins = static_cast<int>(map.bins.count);
    const int rows = static_cast<int>(map.rows.size());
    across->setLabel(Tr::tr("step"));
    across->setRange(map.bins.centres.first - map.bins.width() / 2, map.bins.centres.last + map.bins.width() / 2);
    down->setRange(0.5 - rows, 0.5);
    across->grid()->setVisible(false);
    down->grid()->setVisible(false);
    labelRows(chart, *down, map);

    QCPColorScale* scale = addHeatScale(chart, grid, rect);
    auto* cells = new QCPColorMap(across, down);
    cells->setColorScale(scale);
    cells->setInterpolate(false);
    cells->data()->setSize(bins, rows);
    cells->data()->setRange({map.bins.centres.first, map.bins.centres.last}, {1.0 - rows, 0});
    for (int row = 0; row < rows; ++row) {
        for (int bin = 0; bin < bins; ++bin)
            cells->data()->setCell(bin, rows - 1 - row, std::max<double>(map.rows[row].gaps[bin], HeatMap::LeastGap));
    }
    chart.addPainting(rect,
                      [scene, &map, place, colours = chart.colours()](QPainter& painter, const Viewport& viewport) {
                          TextStyle(12, colours.text, QFont::DemiBold).draw(painter, lineAbove(viewport, 1), map.title);
                          if (map.firstToPart)
                              markFirstToPart(painter, map, viewport, colours);
                          if (place)
                              *place = viewport;
                      });
}

} // namespace

void addMetricCharts(Chart& chart, const MetricsScenePtr& scene, int columns, Viewport* heatMapPlace)
{
    QCPLayoutGrid& row = chart.addRow();
    const auto addGrid = [&row]() -> QCPLayoutGrid& {
        auto* grid = new QCPLayoutGrid;
        row.addElement(grid);
        return *grid;
    };
    if (scene->heatMap)
        addHeatMap(chart, addGrid(), scene, heatMapPlace);
    QCPLayoutGrid& grid = addGrid();
    grid.setWrap(columns);
    grid.setRowSpacing(0);
    grid.setColumnSpacing(0);
    for (std::size_t index = 0; index < scene->ranked.size(); ++index)
        addSmallPlot(chart, grid, scene, index);
    // Plots under each other share their steps, so their left edges must too.
    for (int column = 0; column < grid.columnCount(); ++column) {
        auto* margins = new QCPMarginGroup(&chart);
        margins->setParent(&grid);
        for (int line = 0; line < grid.rowCount() && grid.hasElement(line, column); ++line)
            grid.element(line, column)->setMarginGroup(QCP::msLeft, margins);
    }
    if (!scene->ranked.empty())
        addLegend(chart, scene->plots->legend, 1);
}

} // namespace lockstep
