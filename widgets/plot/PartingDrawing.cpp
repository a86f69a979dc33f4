#include "widgets/plot/PartingDrawing.h"

#include "models/text/NumberText.h"
#include "widgets/plot/Marks.h"
#include "widgets/plot/TextStyle.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace lockstep {
namespace {

constexpr double LineHeight = 16;

/// With empty ones after the last, so that a lone bar is no wall.
std::size_t binsShown(const PartingHistogram& histogram)
{
    return std::max<std::size_t>(histogram.counts.size() + 1, 12);
}

QRectF barArea(const PartingHistogram& histogram, const QRectF& area)
{
    const double labelWidth =
        TextStyle(11, {}).width(countText(static_cast<double>(std::ranges::max(histogram.counts))));
    return area.adjusted(labelWidth + 8, LineHeight + 10, -8, -LineHeight - 4);
}

} // namespace

void drawPartings(QPainter& painter, const PartingHistogram& histogram, const Colours& colours, const QRectF& area)
{
    const TextStyle small(11, colours.dimText);
    TextStyle(12, colours.text, QFont::DemiBold)
        .draw(painter, {area.topLeft(), QSizeF(area.width(), LineHeight)},
              histogram.inTokens ? PartingPlot::tr("Responses by the token at which they part")
                                 : PartingPlot::tr("Responses by the character at which they part"));
    const QRectF bars = barArea(histogram, area);
    const auto most = static_cast<double>(std::ranges::max(histogram.counts));
    for (const auto& [y, value] : {std::pair(bars.top(), most), {bars.bottom(), 0}}) {
        painter.fillRect(QRectF(bars.left(), y, bars.width(), 1), value > 0 ? colours.grid : colours.axis);
        small.draw(painter, {area.left() - 2, y - LineHeight / 2, bars.left() - area.left() - 3, LineHeight},
                   countText(value), Qt::AlignRight);
    }
    const std::size_t bins = binsShown(histogram);
    const double pitch = bars.width() / static_cast<double>(bins);
    std::size_t every = 1;
    for (int turn = 0; static_cast<double>(every) * pitch < 48 && every < bins; ++turn)
        every = turn % 3 == 1 ? every * 5 / 2 : every * 2;
    for (std::size_t bin = 0; bin < bins; ++bin) {
        const double x = bars.left() + pitch * static_cast<double>(bin);
        if (bin < histogram.counts.size() && histogram.counts[bin] > 0) {
            const double height = std::max(2.0, bars.height() * static_cast<double>(histogram.counts[bin]) / most);
            painter.fillRect(QRectF(x + 0.5, bars.bottom() - height, std::max(pitch - 1, 1.0), height), colours.run(1));
        }
        if (bin % every == 0) {
            // A bar of one position stands on its tick, and a wider one starts there.
            const double tick = histogram.binWidth == 1 ? x + pitch / 2 : x;
            painter.fillRect(QRectF(tick, bars.bottom(), 1, 4), colours.axis);
            small.draw(painter, {tick - 30, bars.bottom() + 4, 60, LineHeight},
                       countText(static_cast<double>(bin * histogram.binWidth)), Qt::AlignHCenter);
        }
    }
}

PartingPlot::PartingPlot()
{
    setAccessibleName(tr("Where answers part"));
    setFixedHeight(124);
}

void PartingPlot::setHistogram(PartingHistogram histogram)
{
    m_histogram = std::move(histogram);
    QStringList bins;
    for (std::size_t bin = 0; bin < m_histogram.counts.size(); ++bin) {
        if (m_histogram.counts[bin] > 0)
            bins << binText(bin);
    }
    setAccessibleDescription(bins.join(u"; "));
    setHidden(bins.isEmpty());
    update();
}

QString PartingPlot::binText(std::size_t bin) const
{
    const auto first = static_cast<Step>(bin * m_histogram.binWidth);
    const QString place = m_histogram.binWidth == 1
                              ? stepText(first)
                              : rangeText({first, first + static_cast<Step>(m_histogram.binWidth - 1)});
    return (m_histogram.inTokens ? tr("Token %1: %2") : tr("Character %1: %2"))
        .arg(place, countText(static_cast<double>(m_histogram.counts[bin])));
}

bool PartingPlot::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_histogram.counts.empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QRectF bars = barArea(m_histogram, area());
    const double bin = (help->x() - bars.left()) / bars.width() * static_cast<double>(binsShown(m_histogram));
    const bool isOnBin = bin >= 0 && bin < static_cast<double>(m_histogram.counts.size());
    QToolTip::showText(help->globalPos(), isOnBin ? binText(static_cast<std::size_t>(bin)) : QString(), this);
    return true;
}

void PartingPlot::paintEvent(QPaintEvent* /*event*/)
{
    const Colours colours = Colours::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), colours.ground);
    painter.fillRect(0, 0, width(), 1, palette().midlight());
    if (!m_histogram.counts.empty())
        drawPartings(painter, m_histogram, colours, area());
}

} // namespace lockstep
