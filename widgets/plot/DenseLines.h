#pragma once

#include "models/scene/Trace.h"

#include <QColor>
#include <QTransform>

class QPainter;

namespace lockstep {

/// Hairlines that run up and down closely, for a painter of pixels. QPainter would take each pixel of each stroke on
/// its own. Here they are upright stretches of pixels, which are blended a column at a time and drawn as one image.
class DenseLines {
public:
    /// The lines must lie in `rect`.
    DenseLines(QPainter& painter, const QRectF& rect);

    /// For a line with so many points that it fills its columns. With a `halo`, it is that much taller at both ends.
    void fill(const std::vector<Stroke>& strokes, const QColor& colour, double halo = 0);
    /// Antialiased, a pixel wide, and moved by `shift`.
    void stroke(const std::vector<Stroke>& strokes, const QColor& colour, QPointF shift = {});
    /// Draws what has been added since the last time, the first at the bottom.
    void flush();

private:
    /// Half open, from the top of `m_area`.
    struct Stretch {
        int begin = 0;
        int end = 0;
        std::uint64_t colour = 0; ///< premultiplied, with 16 bits to a channel
    };

    /// What lies outside `m_area` is left out.
    void add(int column, Stretch stretch);
    /// In pixels from the corner of `m_area`.
    void addSegment(QPointF from, QPointF to, std::uint64_t colour);
    QImage image() const;

    QPainter& m_painter;
    QTransform m_toPixels;
    QRect m_area; ///< in pixels
    std::vector<std::vector<Stretch>> m_columns;
    int m_top; ///< of all stretches
    int m_bottom = 0;
};

} // namespace lockstep
