#pragma once

#include "models/scene/Silhouette.h"

#include <QColor>
#include <QTransform>

class QPainter;

namespace lockstep {

/// Lines with so many points that they fill their pixel columns. QPainter would go over those pixels several times
/// for each line; here they are filled once, in an image that is drawn for all the lines together.
class DenseLines {
public:
    /// The lines must lie in `rect`.
    DenseLines(QPainter& painter, const QRectF& rect);

    /// Only for a painter of pixels. With a `rim`, they are that much taller, above and below.
    void add(const std::vector<Stroke>& strokes, const QColor& colour, double rim = 0);
    /// Draws what has been added since the last time, the first at the bottom.
    void flush();

private:
    /// Half open, from the top of `m_area`.
    struct Rows {
        int begin = 0;
        int end = 0;
    };
    struct Layer {
        QRgb colour = 0; ///< premultiplied
        std::vector<Rows> columns;
    };

    QImage imageOf(Rows rows) const;

    QPainter& m_painter;
    QTransform m_toPixels;
    QRect m_area; ///< in pixels
    std::vector<Layer> m_layers;
};

} // namespace lockstep
