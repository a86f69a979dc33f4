#include "widgets/plot/DivergencePlot.h"

#include "models/text/NumberText.h"
#include "widgets/plot/Chart.h"

namespace lockstep {

void addHistogram(Chart& chart, const DivergenceHistogram& histogram)
{
    if (histogram.counts.empty())
        return;
    QCPAxisRect& rect = chart.addAxes(chart.addRow());
    rect.setMinimumMargins({0, 26, Chart::RightMargin, 0});
    chart.addText(rect, {0, -0.06}, Qt::AlignBottom, 0,
                  histogram.inTokens ? DivergencePlot::tr("Responses by the token at which they part")
                                     : DivergencePlot::tr("Responses by the character at which they part"),
                  {12, chart.colours().text, QFont::DemiBold});
    // A bar of one position stands on its tick, and a wider one starts there.
    const auto width = static_cast<double>(histogram.binWidth);
    const double start = histogram.binWidth == 1 ? -0.5 : 0;
    // With empty bins after the last, so that a lone bar is no wall.
    QCPAxis* across = rect.axis(QCPAxis::atBottom);
    across->setRange(start, start + width * std::max(12.0, static_cast<double>(histogram.counts.size()) + 1));
    across->grid()->setVisible(false);

    const auto most = static_cast<double>(std::ranges::max(histogram.counts));
    const auto ends = QSharedPointer<QCPAxisTickerText>::create();
    ends->addTicks({0, most}, {countText(0), countText(most)});
    QCPAxis* up = rect.axis(QCPAxis::atLeft);
    up->setTicker(ends);
    up->setRange(0, most * 1.02);

    auto* bars = new QCPBars(across, up);
    bars->setWidth(0.96 * width);
    bars->setPen(Qt::NoPen);
    bars->setBrush(chart.colours().run(1));
    for (double bin = 0; const std::size_t count : histogram.counts) {
        // The lowest still show.
        bars->addData(start + width * (bin++ + 0.5), count > 0 ? std::max(static_cast<double>(count), most / 30) : 0);
    }
}

DivergencePlot::DivergencePlot()
    : ChartView(tr("Where answers part"), {16, 6, 8, 4})
{
    setFixedHeight(124);
    // A rule along the top.
    setContentsMargins(0, 1, 0, 0);
    setBackgroundRole(QPalette::Midlight);
    setAutoFillBackground(true);
}

void DivergencePlot::setHistogram(DivergenceHistogram histogram)
{
    m_histogram = std::move(histogram);
    QStringList bins;
    for (std::size_t bin = 0; bin < m_histogram.counts.size(); ++bin) {
        if (m_histogram.counts[bin] > 0)
            bins << binText(bin);
    }
    setAccessibleDescription(bins.join(u"; "));
    setHidden(bins.isEmpty());
    setChart([this](Chart& chart) { addHistogram(chart, m_histogram); });
}

QString DivergencePlot::binText(std::size_t bin) const
{
    const auto first = static_cast<Step>(bin * m_histogram.binWidth);
    const QString place = m_histogram.binWidth == 1
                              ? stepText(first)
                              : rangeText({first, first + static_cast<Step>(m_histogram.binWidth - 1)});
    return (m_histogram.inTokens ? tr("Token %1: %2") : tr("Character %1: %2"))
        .arg(place, countText(static_cast<double>(m_histogram.counts[bin])));
}

bool DivergencePlot::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_histogram.counts.empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QCPAxis* across = m_chart->axisRect()->axis(QCPAxis::atBottom);
    const double bin =
        (across->pixelToCoord(help->x()) - across->range().lower) / static_cast<double>(m_histogram.binWidth);
    const bool isOnBin = bin >= 0 && bin < static_cast<double>(m_histogram.counts.size());
    QToolTip::showText(help->globalPos(), isOnBin ? binText(static_cast<std::size_t>(bin)) : QString(), this);
    return true;
}

} // namespace lockstep
