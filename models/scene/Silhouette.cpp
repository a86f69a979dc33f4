#include "models/scene/Silhouette.h"

namespace lockstep {

std::vector<Reach> silhouetteOf(std::span<const Stroke> strokes, const Strips& strips)
{
    std::vector<Reach> reaches(static_cast<std::size_t>(strips.count));
    const double perUnit = 1 / strips.width;
    const auto stripOf = [&](QPointF point) {
        return static_cast<int>(std::clamp((point.x() - strips.left) * perUnit, 0.0, strips.count - 1.0));
    };
    for (const Stroke& stroke : strokes) {
        if (stroke.empty() || reaches.empty())
            continue;
        QPointF from = stroke.front();
        int strip = stripOf(from);
        for (const QPointF to : stroke) {
            for (const int last = stripOf(to); strip != last;) {
                const int next = strip < last ? strip + 1 : strip - 1;
                const double edge = strips.left + std::max(strip, next) * strips.width;
                const double part = std::clamp((edge - from.x()) / (to.x() - from.x()), 0.0, 1.0);
                const double y = from.y() + part * (to.y() - from.y());
                reaches[strip].add(y);
                reaches[next].add(y);
                strip = next;
            }
            reaches[strip].add(to.y());
            from = to;
        }
    }
    return reaches;
}

} // namespace lockstep
