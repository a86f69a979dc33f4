#include "widgets/report/AnswerDrawing.h"

#include "widgets/plot/Marks.h"
#include "widgets/plot/TextStyle.h"

#include <QPainter>
#include <QTextLayout>

namespace lockstep {
namespace {

constexpr int AnswerTextSize = 13;
constexpr double TextLine = 20;
constexpr double SmallLine = 16;
constexpr double LabelHeight = 22;
constexpr double Padding = 9;

} // namespace

AnswerDrawing::AnswerDrawing(const AnswerSide& side, double width)
    : m_width(width)
    , m_label(side.label)
    , m_evidence(TextStyle(11, {}).wrapped(side.evidence, width, 6))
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
            m_pieces.push_back(
                {{left, TextLine * line.lineNumber(), textStyle.width(text), TextLine}, text, static_cast<Part>(part)});
        }
    }
    layout.endLayout();
}

double AnswerDrawing::textHeight() const
{
    return m_pieces.empty() ? TextLine : m_pieces.back().rect.bottom();
}

double AnswerDrawing::height(double textHeight) const
{
    return LabelHeight + textHeight + 2 * Padding + 4 + SmallLine * static_cast<double>(m_evidence.size());
}

void AnswerDrawing::paint(QPainter& painter, QPointF topLeft, double textHeight) const
{
    const Colours colours = Colours::light();
    TextStyle(12, colours.text, QFont::DemiBold).draw(painter, {topLeft, QSizeF(m_width, LabelHeight)}, m_label);
    const QRectF box(topLeft.x(), topLeft.y() + LabelHeight, m_width, textHeight + 2 * Padding);
    painter.setPen(QPen(colours.grid.darker(110), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box, 5, 5);
    for (const Piece& piece : m_pieces) {
        const QRectF rect = piece.rect.translated(box.topLeft() + QPointF(Padding, Padding));
        if (piece.part == Part::Marked || piece.part == Part::Ending) {
            painter.fillRect(rect, opaque(translucent(colours.fail, 0.18), colours.ground));
            painter.fillRect(QRectF(rect.left(), rect.bottom() - 1.5, rect.width(), 1.5), colours.fail);
        }
        const QColor colour = piece.part == Part::Shared   ? colours.dimText
                              : piece.part == Part::Ending ? colours.fail
                                                           : colours.text;
        TextStyle(AnswerTextSize, colour).draw(painter, rect.adjusted(0, 0, AnswerTextSize, 0), piece.text);
    }
    QRectF line(box.left(), box.bottom() + 4, m_width, SmallLine);
    for (const QString& text : m_evidence) {
        TextStyle(11, colours.dimText).draw(painter, line, text);
        line.translate(0, SmallLine);
    }
}

} // namespace lockstep
