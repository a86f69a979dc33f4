#pragma once

#include "models/scene/Scene.h"
#include "widgets/plot/TextStyle.h"
#include "widgets/style/Colours.h"

namespace lockstep {

/// Entries in rows, to stand outside the panes. Runs that don't fit are counted instead.
class Legend {
public:
    Legend(const std::vector<LegendEntry>& entries, const Colours& colours, double width, int mostRows);

    double height() const;
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    struct Item {
        std::optional<LegendEntry> entry; ///< empty for the count of those left out
        QString text;
        QRectF rect;
    };

    void layOut(const std::vector<LegendEntry>& entries, std::ptrdiff_t runsKept, double width);
    void paintSample(QPainter& painter, const QRectF& rect, const LegendEntry& entry) const;

    Colours m_colours;
    TextStyle m_textStyle;
    std::vector<Item> m_items;
};

} // namespace lockstep
