#pragma once

#include "models/scene/report/Document.h"
#include "widgets/report/Figure.h"

#include <QColor>
#include <QFont>
#include <QRectF>

namespace lockstep::report {

/// A4, in the units of figures.
inline constexpr QSizeF PageSize(793.7, 1122.5);
/// Between the running head and the foot.
inline constexpr QRectF BodyArea(56, 72, 682, 984);

/// What is drawn on one page, in this order.
struct Page {
    struct Fill {
        QRectF rect;
        QColor colour;
    };
    struct Picture {
        QRectF rect;
        Figure figure;
    };
    /// One line, which fits its rectangle.
    struct Text {
        QRectF rect;
        QString text;
        QFont font;
        QColor colour;
        Qt::Alignment alignment = Qt::AlignLeft;
        std::optional<RunId> pageOf;
    };

    QString section; ///< for the running head
    std::vector<Picture> pictures;
    std::vector<Fill> fills;
    std::vector<Text> texts;

    void paint(QPainter& painter) const;
};

/// Sets the document on pages, with heads, feet and numbers. No text of the body is cut short or left out.
std::vector<Page> pagesOf(const Document& document, const std::map<RunId, Figure>& figures);

} // namespace lockstep::report
