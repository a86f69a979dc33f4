#include "widgets/plot/DenseLines.h"

#include "widgets/plot/Marks.h"

#include <QImage>
#include <QPainter>

namespace lockstep {
namespace {

/// Both are premultiplied.
QRgb over(QRgb top, QRgb under)
{
    constexpr QRgb EveryOther = 0x00ff00ff;
    const auto showing = static_cast<QRgb>(255 - qAlpha(top));
    const auto scaled = [showing](QRgb pair) {
        const QRgb product = pair * showing + 0x00800080;
        return ((product + ((product >> 8) & EveryOther)) >> 8) & EveryOther;
    };
    return top + (scaled(under & EveryOther) | (scaled((under >> 8) & EveryOther) << 8));
}

/// Turns changes of colour into colours. The fixed count lets the compiler do several pixels at once.
void takeOver(std::span<QRgb> row, const QRgb* above)
{
    std::array<QRgb, 8> some{};
    for (; row.size() >= some.size(); row = row.subspan(some.size()), above += some.size()) {
        std::transform(above, above + some.size(), row.begin(), some.begin(), std::bit_xor());
        std::ranges::copy(some, row.begin());
    }
    std::transform(row.begin(), row.end(), above, row.begin(), std::bit_xor());
}

/// A column of pixels, as stretches of one colour each.
class Stretches {
public:
    struct Stretch {
        int end = 0;
        QRgb colour = 0;
    };

    void clear(int end) { m_all.assign(1, {end, 0}); }
    const std::vector<Stretch>& all() const { return m_all; }

    void paint(int begin, int end, QRgb colour)
    {
        const std::size_t first = cutAt(begin) + 1;
        const std::size_t last = cutAt(end);
        for (std::size_t index = first; index <= last; ++index)
            m_all[index].colour = over(colour, m_all[index].colour);
    }

private:
    /// Returns the stretch that ends there now.
    std::size_t cutAt(int row)
    {
        auto found = std::ranges::find_if(m_all, [row](const Stretch& each) { return each.end >= row; });
        if (found->end != row)
            found = m_all.insert(found, {row, found->colour});
        return static_cast<std::size_t>(found - m_all.begin());
    }

    std::vector<Stretch> m_all;
};

} // namespace

DenseLines::DenseLines(QPainter& painter, const QRectF& rect)
    : m_painter(painter)
    , m_toPixels(painter.deviceTransform())
    , m_area(m_toPixels.mapRect(rect).toAlignedRect())
{
}

void DenseLines::add(const std::vector<Stroke>& strokes, const QColor& colour, double rim)
{
    const double scale = m_toPixels.m11();
    const std::vector<Reach> reaches =
        silhouetteOf(strokes, {(m_area.left() - m_toPixels.dx()) / scale, 1 / scale, m_area.width()});
    // One pixel would be too faint in print.
    const int thickness = scale > 2 ? static_cast<int>(std::lround(PrintedHairline * scale)) : 1;
    const auto rowOf = [&](double y) {
        return static_cast<int>(std::clamp(y * scale + m_toPixels.dy() - m_area.top(), 0.0, m_area.height() - 1.0));
    };

    Layer& layer = m_layers.emplace_back(Layer{qPremultiply(colour.rgba()), std::vector<Rows>(reaches.size())});
    for (int column = 0; column < m_area.width(); ++column) {
        Reach reach = reaches[column];
        for (int near = std::max(0, column - thickness / 2);
             near < std::min(m_area.width(), column + (thickness + 1) / 2); ++near)
            reach = {std::min(reach.top, reaches[near].top), std::max(reach.bottom, reaches[near].bottom)};
        if (!reach.isEmpty())
            layer.columns[column] = {rowOf(reach.top - rim),
                                     std::min(m_area.height(), rowOf(reach.bottom + rim) + thickness)};
    }
}

QImage DenseLines::imageOf(Rows rows) const
{
    QImage image(m_area.width(), rows.end - rows.begin, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(0);
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    const qsizetype width = image.width();

    // Going down a column would miss the cache at every pixel. So only the changes of colour are written, and then
    // each row takes over from the one above.
    Stretches stretches;
    for (int column = 0; column < width; ++column) {
        stretches.clear(rows.end);
        for (const Layer& layer : m_layers) {
            if (const Rows own = layer.columns[column]; own.begin < own.end)
                stretches.paint(own.begin, own.end, layer.colour);
        }
        int row = rows.begin;
        QRgb above = 0;
        for (const auto [end, colour] : stretches.all()) {
            if (row < end)
                pixels[(row - rows.begin) * width + column] = colour ^ std::exchange(above, colour);
            row = end;
        }
    }
    for (qsizetype row = 1; row < image.height(); ++row)
        takeOver({pixels + row * width, static_cast<std::size_t>(width)}, pixels + (row - 1) * width);
    return image;
}

void DenseLines::flush()
{
    Rows inked{m_area.height(), 0};
    for (const Layer& layer : m_layers) {
        for (const Rows rows : layer.columns) {
            if (rows.begin < rows.end)
                inked = {std::min(inked.begin, rows.begin), std::max(inked.end, rows.end)};
        }
    }
    if (inked.begin < inked.end) {
        const InPixels inPixels(m_painter);
        m_painter.drawImage(QPoint(m_area.left(), m_area.top() + inked.begin), imageOf(inked));
    }
    m_layers.clear();
}

} // namespace lockstep
