#include "widgets/report/OutputsFigure.h"

#include "widgets/plot/Marks.h"
#include "widgets/plot/TextStyle.h"

#include <QPainter>
#include <QTextLayout>

namespace lockstep {
namespace {

constexpr int AnswerTextSize = 13;
constexpr double TextLine = 20;
constexpr double LabelHeight = 22;
constexpr double Padding = 9;
constexpr double SideGap = 24;

/// The text of one line that is in one part of an answer.
struct Piece {
    enum class Part { Shared, Marked, Ending, Rest };

    QRectF rect;
    QString text;
    Part part = Part::Rest;
};

std::vector<Piece> piecesOf(const AnswerSide& side, double width)
{
    // Line breaks become a sign, so that the figure's height depends on the length alone.
    const QString ending = side.ending.isEmpty() ? QString() : u'[' + side.ending + u']';
    const QStringList parts{side.shared, side.marked, ending, side.rest};
    const QString whole = parts.join(QString()).replace(u'\n', u'↵');
    const TextStyle textStyle(AnswerTextSize, {});
    QTextLayout layout(whole, textStyle.font());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    std::vector<Piece> pieces;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width - 2 * Padding);
        int start = 0;
        for (int part = 0; part < parts.size(); ++part) {
            const int from = std::max(start, line.textStart());
            start += static_cast<int>(parts[part].size());
            const int to = std::min(start, line.textStart() + line.textLength());
            if (from >= to)
                continue;
            const QString text = whole.mid(from, to - from);
            const double left = std::min(line.cursorToX(from), line.cursorToX(to));
            pieces.push_back({{left, TextLine * line.lineNumber(), textStyle.width(text), TextLine},
                              text,
                              static_cast<Piece::Part>(part)});
        }
    }
    layout.endLayout();
    return pieces;
}

void paintBox(QPainter& painter, const QRectF& box, const std::vector<Piece>& pieces, const Colours& colours)
{
    using enum Piece::Part;
    painter.setPen(QPen(colours.grid.darker(110), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box, 5, 5);
    for (const Piece& piece : pieces) {
        const QRectF rect = piece.rect.translated(box.topLeft() + QPointF(Padding, Padding));
        if (piece.part == Marked || piece.part == Ending) {
            painter.fillRect(rect, opaque(translucent(colours.fail, 0.18), colours.ground));
            painter.fillRect(QRectF(rect.left(), rect.bottom() - 1.5, rect.width(), 1.5), colours.fail);
        }
        const QColor colour = piece.part == Shared   ? colours.dimText
                              : piece.part == Ending ? colours.fail
                                                     : colours.text;
        TextStyle(AnswerTextSize, colour).draw(painter, rect.adjusted(0, 0, AnswerTextSize, 0), piece.text);
    }
}

} // namespace

Drawing sidesDrawing(const AnswerPair& pair, double width)
{
    const Colours colours = Colours::light();
    const TextStyle small(11, colours.dimText);
    // The boxes are equally high, so that the sides line up.
    QRectF box(0, LabelHeight, (width + SideGap) / static_cast<double>(pair.sides.size()) - SideGap,
               TextLine + 2 * Padding);
    std::vector<std::tuple<QString, std::vector<Piece>, QStringList>> sides;
    double evidenceHeight = 0;
    for (const AnswerSide& named : pair.sides) {
        const AnswerSide side = anonymous(named);
        const auto& [label, pieces, evidence] =
            sides.emplace_back(side.label, piecesOf(side, box.width()), small.wrapped(side.evidence, box.width(), 6));
        box.setHeight(std::max(box.height(), pieces.empty() ? 0 : pieces.back().rect.bottom() + 2 * Padding));
        evidenceHeight = std::max(evidenceHeight, static_cast<double>(evidence.size()) * small.lineHeight());
    }
    const auto paint = [=](QPainter& painter) {
        for (const auto& [label, pieces, evidence] : sides) {
            TextStyle(12, colours.text, QFont::DemiBold).draw(painter, {0, 0, box.width(), LabelHeight}, label);
            paintBox(painter, box, pieces, colours);
            small.drawLines(painter, {0, box.bottom() + 4}, box.width(), evidence);
            painter.translate(box.width() + SideGap, 0);
        }
    };
    return {box.bottom() + 4 + evidenceHeight, paint};
}

} // namespace lockstep
