#pragma once

#include "models/scene/outputs/AnswerPair.h"

#include <QRectF>

class QPainter;

namespace lockstep {

/// One side of a pair of answers in a figure: its label, its text in a box with the divergence marked, and its
/// evidence.
class AnswerDrawing {
public:
    AnswerDrawing(const AnswerSide& side, double width);

    double textHeight() const;
    /// With a box for text of that height, so that two sides line up.
    double height(double textHeight) const;
    void paint(QPainter& painter, QPointF topLeft, double textHeight) const;

private:
    enum class Part { Shared, Marked, Ending, Rest };
    struct Piece {
        QRectF rect;
        QString text;
        Part part = Part::Rest;
    };

    double m_width;
    QString m_label;
    std::vector<Piece> m_pieces;
    QStringList m_evidence;
};

} // namespace lockstep
