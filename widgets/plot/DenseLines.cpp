#include "widgets/plot/DenseLines.h"

#include "widgets/plot/Marks.h"

#include <QImage>
#include <QPainter>

namespace lockstep {
namespace {

/// With room between the channels, one multiplication scales all four.
std::uint64_t spread(const QColor& colour)
{
    const std::uint64_t packed = qPremultiply(colour.rgba());
    return (packed & 0x00ff00ff) | ((packed & 0xff00ff00) << 24);
}

QRgb packed(std::uint64_t colour)
{
    return static_cast<QRgb>(colour | (colour >> 24));
}

/// `share` is in 256ths.
std::uint64_t scaled(std::uint64_t colour, std::uint64_t share)
{
    return ((colour * share + 0x0080'0080'0080'0080) >> 8) & 0x00ff'00ff'00ff'00ff;
}

void blend(std::span<std::uint64_t> pixels, std::uint64_t colour)
{
    const std::uint64_t alpha = colour >> 48;
    const std::uint64_t showing = 256 - alpha - alpha / 128;
    for (std::uint64_t& pixel : pixels)
        pixel = colour + scaled(pixel, showing);
}

/// The first of the two pixels that a line through `place` touches, and the second's share of it in 256ths.
std::pair<int, std::uint64_t> sharedBetween(double place)
{
    const int first = qFloor(place - 0.5);
    return {first, static_cast<std::uint64_t>(static_cast<int>((place - 0.5 - first) * 256))};
}

} // namespace

DenseLines::DenseLines(QPainter& painter, const QRectF& rect)
    : m_painter(painter)
    , m_toPixels(painter.deviceTransform())
    , m_area(m_toPixels.mapRect(rect).toAlignedRect())
    , m_columns(static_cast<std::size_t>(m_area.width()))
    , m_top(m_area.height())
{
}

inline void DenseLines::add(int column, Stretch stretch)
{
    stretch.begin = std::max(stretch.begin, 0);
    stretch.end = std::min(stretch.end, m_area.height());
    if (column < 0 || column >= m_area.width() || stretch.begin >= stretch.end)
        return;
    m_columns[column].push_back(stretch);
    m_top = std::min(m_top, stretch.begin);
    m_bottom = std::max(m_bottom, stretch.end);
}

void DenseLines::fill(const std::vector<Stroke>& strokes, const QColor& colour, double halo)
{
    const double scale = m_toPixels.m11();
    const int width = m_area.width();
    const auto spans = spansByStrip(strokes, {(m_area.left() - m_toPixels.dx()) / scale, 1 / scale, width});
    const int thickness = scale > 2 ? qRound(PrintedHairline * scale) : 1;
    const auto rowOf = [&](double y) {
        return static_cast<int>(std::clamp(y * scale + m_toPixels.dy() - m_area.top(), 0.0, m_area.height() - 1.0));
    };
    const std::uint64_t ink = spread(colour);
    for (int column = 0; column < width; ++column) {
        VerticalSpan span;
        for (int other = std::max(0, column - thickness / 2); other < std::min(width, column + (thickness + 1) / 2);
             ++other)
            span = {std::min(span.top, spans[other].top), std::max(span.bottom, spans[other].bottom)};
        if (!span.isEmpty())
            add(column, {rowOf(span.top - halo), rowOf(span.bottom + halo) + thickness, ink});
    }
}

void DenseLines::addSegment(QPointF from, QPointF to, std::uint64_t colour)
{
    const QPointF along = to - from;
    if (std::abs(along.x()) > std::abs(along.y())) {
        const int end = qRound(std::max(from.x(), to.x()));
        for (int column = qRound(std::min(from.x(), to.x())); column < end; ++column) {
            const auto [row, share] = sharedBetween(from.y() + (column + 0.5 - from.x()) * along.y() / along.x());
            add(column, {row, row + 1, scaled(colour, 256 - share)});
            add(column, {row + 1, row + 2, scaled(colour, share)});
        }
        return;
    }
    // A steep line is a few upright pieces, each shared by two columns.
    constexpr double PiecesToAPixel = 3;
    const int pieces = 1 + static_cast<int>(std::abs(along.x()) * PiecesToAPixel);
    const QPointF stride = along / pieces;
    int row = qRound(from.y());
    for (int piece = 1; piece <= pieces; ++piece) {
        const int nextRow = qRound(from.y() + piece * stride.y());
        const auto [column, share] = sharedBetween(from.x() + (piece - 0.5) * stride.x());
        add(column, {std::min(row, nextRow), std::max(row, nextRow), scaled(colour, 256 - share)});
        add(column + 1, {std::min(row, nextRow), std::max(row, nextRow), scaled(colour, share)});
        row = nextRow;
    }
}

void DenseLines::stroke(const std::vector<Stroke>& strokes, const QColor& colour, QPointF shift)
{
    const double scale = m_toPixels.m11();
    const QPointF origin = m_toPixels.map(shift) - m_area.topLeft();
    const std::uint64_t ink = spread(colour);
    for (const Stroke& points : strokes) {
        for (std::size_t index = 1; index < points.size(); ++index)
            addSegment(origin + points[index - 1] * scale, origin + points[index] * scale, ink);
    }
}

QImage DenseLines::image() const
{
    QImage image(m_area.width(), m_bottom - m_top, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(0);
    auto* const corner = reinterpret_cast<QRgb*>(image.bits());
    const qsizetype width = image.width();
    std::vector<std::uint64_t> pixels(static_cast<std::size_t>(m_bottom));
    for (qsizetype column = 0; column < width; ++column) {
        int top = m_bottom;
        int bottom = 0;
        for (const Stretch& stretch : m_columns[column]) {
            blend({pixels.begin() + stretch.begin, pixels.begin() + stretch.end}, stretch.colour);
            top = std::min(top, stretch.begin);
            bottom = std::max(bottom, stretch.end);
        }
        for (int row = top; row < bottom; ++row)
            corner[(row - m_top) * width + column] = packed(std::exchange(pixels[row], 0));
    }
    return image;
}

void DenseLines::flush()
{
    if (m_top >= m_bottom)
        return;
    m_painter.save();
    m_painter.setWorldTransform(m_toPixels.inverted(), true);
    m_painter.drawImage(QPoint(m_area.left(), m_area.top() + m_top), image());
    m_painter.restore();
    for (std::vector<Stretch>& column : m_columns)
        column.clear();
    m_top = m_area.height();
    m_bottom = 0;
}

} // namespace lockstep
