#include "widgets/plot/BarDrawing.h"

#include "widgets/plot/Marks.h"
#include "widgets/plot/TextStyle.h"

#include <QCoreApplication>
#include <QPainter>

namespace lockstep {
namespace {

constexpr double TitleHeight = 22;
constexpr double BarSampleWidth = 22;
constexpr double BarGap = 8;
constexpr double ChartGap = 28;

std::vector<const BarChart*> chartsOf(const SpeedScene& speed, SpeedChart chosen)
{
    std::vector<const BarChart*> charts;
    for (const BarChart& chart : speed.barCharts) {
        if (chosen == SpeedChart::All || chosen == chart.kind)
            charts.push_back(&chart);
    }
    return charts;
}

double rowHeightOf(const SpeedScene& speed, SpeedChart chosen)
{
    if (speed.runs.size() > 6)
        return chosen == SpeedChart::All ? 18 : 22;
    return chosen == SpeedChart::All ? 22 : 32;
}

class BarPainter {
public:
    BarPainter(QPainter& painter, const SpeedScene& speed, const Colours& colours, double top, double rowHeight)
        : m_painter(painter)
        , m_speed(speed)
        , m_colours(colours)
        , m_top(top + TitleHeight)
        , m_rowHeight(rowHeight)
        , m_plain(12, colours.text)
        , m_dim(12, colours.dimText)
        , m_small(11, colours.dimText)
    {
    }

    /// Returns the width that they took.
    double paintNames(double left, double mostWidth) const
    {
        double width = 0;
        for (const SpeedScene::Runner& run : m_speed.runs)
            width = std::min(std::max(width, m_plain.width(run.name) + BarSampleWidth + BarGap + 1), mostWidth);
        for (std::size_t row = 0; row < m_speed.runs.size(); ++row) {
            drawRunSample(m_painter, cell(row, left, BarSampleWidth), m_speed.runs[row].style, m_colours);
            m_plain.draw(m_painter, cell(row, left + BarSampleWidth + BarGap, width - BarSampleWidth - BarGap),
                         m_speed.runs[row].name);
        }
        if (m_speed.runsLeftOut > 0) {
            m_dim.draw(m_painter, cell(m_speed.runs.size(), left, mostWidth),
                       QCoreApplication::translate("BarDrawing", "and %1 more").arg(m_speed.runsLeftOut));
        }
        return width;
    }

    double wordsWidth(const BarChart& chart) const { return textWidth(chart) + noteWidth(chart); }

    void paintChart(const BarChart& chart, double left, double barRoom) const
    {
        // A speedup near 1 stays a short bar, however alone it is.
        ValueRange range{chart.origin, chart.origin * 1.1};
        for (const Bar& bar : chart.bars) {
            const Interval ends = bar.interval.value_or(Interval{bar.value.value_or(range.low), bar.value.value_or(0)});
            range = {std::min(range.low, ends.low), std::max(range.high, ends.high)};
        }
        const auto x = [&](double value) {
            return left + (range.high > range.low ? (value - range.low) / (range.high - range.low) * barRoom : 0);
        };
        const double textRoom = textWidth(chart);
        const double noteRoom = noteWidth(chart);
        m_dim.draw(m_painter,
                   QRectF(left, m_top - TitleHeight, barRoom + textRoom + noteRoom + ChartGap, TitleHeight - 2),
                   chart.title);
        for (std::size_t row = 0; row < chart.bars.size(); ++row) {
            const Bar& bar = chart.bars[row];
            if (bar.value)
                paintBar(bar, row, x(chart.origin), x(*bar.value));
            if (bar.interval)
                paintInterval(row, x(bar.interval->low), x(bar.interval->high));
            (bar.value ? m_plain : m_dim)
                .draw(m_painter, cell(row, left + barRoom, textRoom), bar.text, Qt::AlignRight);
            m_small.draw(m_painter, cell(row, left + barRoom + textRoom + BarGap, noteRoom), bar.note);
        }
        const double origin = std::floor(x(chart.origin)) + 0.5;
        drawStrokes(m_painter, {{{origin, m_top}, {origin, cell(chart.bars.size(), 0, 0).top()}}}, m_colours.axis, 1);
    }

private:
    QRectF cell(std::size_t row, double left, double width) const
    {
        return {left, m_top + static_cast<double>(row) * m_rowHeight, width, m_rowHeight};
    }

    double textWidth(const BarChart& chart) const
    {
        double width = 0;
        for (const Bar& bar : chart.bars)
            width = std::max(width, m_plain.width(bar.text) + BarGap);
        return width;
    }

    double noteWidth(const BarChart& chart) const
    {
        double width = 0;
        for (const Bar& bar : chart.bars)
            width = std::max(width, bar.note.isEmpty() ? 0 : m_small.width(bar.note) + BarGap);
        return width;
    }

    void paintBar(const Bar& bar, std::size_t row, double from, double to) const
    {
        const double margin = std::round(m_rowHeight * 0.2);
        m_painter.fillRect(cell(row, std::min(from, to), std::abs(to - from)).adjusted(0, margin, 0, -margin),
                           translucent(colourOf(m_speed.runs[row].style, m_colours), bar.isDoubtful ? 0.3 : 0.8));
    }

    void paintInterval(std::size_t row, double low, double high) const
    {
        const double y = cell(row, 0, 0).center().y();
        const double cap = 3.5;
        drawStrokes(m_painter,
                    {{{low, y}, {high, y}}, {{low, y - cap}, {low, y + cap}}, {{high, y - cap}, {high, y + cap}}},
                    m_colours.text, 1.2);
    }

    QPainter& m_painter;
    const SpeedScene& m_speed;
    const Colours& m_colours;
    double m_top;
    double m_rowHeight;
    TextStyle m_plain;
    TextStyle m_dim;
    TextStyle m_small;
};

} // namespace

double barsHeight(const SpeedScene& speed, SpeedChart chosen)
{
    const auto rows = static_cast<double>(speed.runs.size() + (speed.runsLeftOut > 0 ? 1 : 0));
    return chartsOf(speed, chosen).empty() ? 0 : TitleHeight + rows * rowHeightOf(speed, chosen);
}

void drawBars(QPainter& painter, const SpeedScene& speed, SpeedChart chosen, const Colours& colours, const QRectF& area)
{
    const std::vector<const BarChart*> charts = chartsOf(speed, chosen);
    if (charts.empty())
        return;
    const BarPainter bars(painter, speed, colours, area.top(), rowHeightOf(speed, chosen));
    double left = area.left() + bars.paintNames(area.left(), area.width() * 0.27);
    double free = area.right() - left;
    for (const BarChart* chart : charts)
        free -= ChartGap + bars.wordsWidth(*chart);
    const double barRoom = std::max(free / static_cast<double>(charts.size()), 12.0);
    for (const BarChart* chart : charts) {
        bars.paintChart(*chart, left + ChartGap, barRoom);
        left += ChartGap + barRoom + bars.wordsWidth(*chart);
    }
}

} // namespace lockstep
