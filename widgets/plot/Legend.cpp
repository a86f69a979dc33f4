#include "widgets/plot/Legend.h"

#include "widgets/plot/Marks.h"

#include <QCoreApplication>
#include <QPainter>

namespace lockstep {
namespace {

constexpr double SampleWidth = 22;
constexpr double TextIndent = SampleWidth + 6;
constexpr double EntryGap = 18;
constexpr double WidestItem = 340;
constexpr double RowHeight = 20;

} // namespace

Legend::Legend(const std::vector<LegendEntry>& entries, const Colours& colours, double width, int mostRows)
    : m_colours(colours)
    , m_textStyle(12, colours.text)
{
    const auto mostItems = static_cast<std::ptrdiff_t>(mostRows * width / (TextIndent + EntryGap)) + 1;
    auto runsKept = std::min(std::ranges::count(entries, LegendEntry::Kind::Run, &LegendEntry::kind), mostItems);
    layOut(entries, runsKept, width);
    while (height() > mostRows * RowHeight && runsKept > 1)
        layOut(entries, --runsKept, width);
}

void Legend::layOut(const std::vector<LegendEntry>& entries, std::ptrdiff_t runsKept, double width)
{
    m_items.clear();
    QPointF next;
    const auto add = [&](const std::optional<LegendEntry>& entry, const QString& text) {
        const double itemWidth = std::min((entry ? TextIndent : 0) + m_textStyle.width(text), WidestItem);
        if (next.x() > 0 && next.x() + itemWidth > width)
            next = {0, next.y() + RowHeight};
        m_items.push_back({entry, text, QRectF(next, QSizeF(itemWidth, RowHeight))});
        next.rx() += itemWidth + EntryGap;
    };

    const auto runs = std::ranges::count(entries, LegendEntry::Kind::Run, &LegendEntry::kind);
    std::ptrdiff_t run = 0;
    for (const LegendEntry& entry : entries) {
        if (entry.kind != LegendEntry::Kind::Run || ++run <= runsKept)
            add(entry, entry.text);
        else if (run == runs)
            add({}, QCoreApplication::translate("Legend", "and %1 more").arg(runs - runsKept));
    }
}

double Legend::height() const
{
    return m_items.empty() ? 0 : m_items.back().rect.bottom();
}

void Legend::paint(QPainter& painter, QPointF topLeft) const
{
    for (const Item& item : m_items) {
        const QRectF rect = item.rect.translated(topLeft);
        if (item.entry)
            paintSample(painter, QRectF(rect.left(), rect.center().y() - 5, SampleWidth, 10), *item.entry);
        m_textStyle.draw(painter, rect.adjusted(item.entry ? TextIndent : 0, 0, 0, 0), item.text);
    }
}

void Legend::paintSample(QPainter& painter, const QRectF& rect, const LegendEntry& entry) const
{
    const Stroke middle{{rect.left(), rect.center().y()}, {rect.right(), rect.center().y()}};
    switch (entry.kind) {
    case LegendEntry::Kind::Run:
        drawRunSample(painter, rect, entry.style, m_colours);
        break;
    case LegendEntry::Kind::Replaced:
        drawStrokes(painter, {middle}, translucent(colourOf(entry.style, m_colours), 0.35), 1.8);
        break;
    case LegendEntry::Kind::Tolerance:
        painter.fillRect(rect, bandFill(Band::Kind::Tolerance, m_colours));
        drawStrokes(painter, {{rect.topLeft(), rect.topRight()}, {rect.bottomLeft(), rect.bottomRight()}},
                    m_colours.pass, 1, Qt::DashLine);
        break;
    case LegendEntry::Kind::Noise:
        painter.fillRect(rect, bandFill(Band::Kind::Noise, m_colours));
        break;
    case LegendEntry::Kind::Outlier:
        drawRing(painter, rect.center() + QPointF(4, 0), m_colours.fail);
        drawMarker(painter, rect.center() + QPointF(4, 0), {.neutral = true}, m_colours.fail, 1.8);
        break;
    case LegendEntry::Kind::Trend:
        drawStrokes(painter, {middle}, m_colours.dimText, 1.8);
        break;
    case LegendEntry::Kind::Mean:
        drawStrokes(painter, {middle}, m_colours.dimText, 1.4, Qt::DotLine);
        break;
    }
}

} // namespace lockstep
