#include "widgets/plot/Drawing.h"

#include <QPainter>

namespace lockstep {

Drawing stacked(std::vector<Drawing> parts, double gap)
{
    std::erase_if(parts, [](const Drawing& part) { return part.height <= 0; });
    double height = 0;
    for (const Drawing& part : parts)
        height += std::ceil(part.height) + gap;
    return {std::max(0.0, height - gap), [parts = std::move(parts), gap](QPainter& painter) {
                double top = 0;
                for (const Drawing& part : parts) {
                    painter.save();
                    painter.translate(0, top);
                    part.paint(painter);
                    painter.restore();
                    top += std::ceil(part.height) + gap;
                }
            }};
}

} // namespace lockstep
