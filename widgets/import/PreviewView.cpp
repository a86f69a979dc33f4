#include "widgets/import/PreviewView.h"

#include "models/text/MessageText.h"
#include "widgets/style/Colours.h"

#include <QFontDatabase>
#include <QMouseEvent>
#include <QScrollBar>

namespace lockstep {

PreviewView::PreviewView()
{
    setAccessibleName(tr("Lines of the log"));
    setReadOnly(true);
    viewport()->setMouseTracking(true);
    setTabChangesFocus(true);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
}

QColor PreviewView::colourOf(PreviewSpan::Use use, const QPalette& palette)
{
    const Colours colours = Colours::of(palette);
    const bool isOther = use == PreviewSpan::Use::Other;
    QColor colour = isOther ? colours.dimText : colours.run(static_cast<int>(use));
    colour.setAlphaF(isOther ? 0.16F : 0.36F);
    return colour;
}

void PreviewView::showLines(const std::vector<PreviewLine>& lines)
{
    const int scrolled = verticalScrollBar()->value();
    const Colours colours = Colours::of(palette());
    const qsizetype digits = lines.empty() ? 0 : QString::number(lines.back().number).size();
    QTextCharFormat dim;
    dim.setForeground(colours.dimText);

    clear();
    m_numbers.clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const PreviewLine& line : lines) {
        if (!cursor.atStart())
            cursor.insertBlock();
        cursor.insertText(QString::number(line.number).rightJustified(digits) + "  ", dim);
        const std::string_view text = line.text;
        const auto placeOf = [&](std::size_t offset) {
            return static_cast<std::size_t>(cursor.position() + printable(text.substr(0, offset)).size());
        };
        for (const NamedNumber& number : line.numbers)
            m_numbers.push_back({placeOf(number.begin), placeOf(number.end), number.name});
        const QTextCharFormat plain = line.spans.empty() ? dim : QTextCharFormat();
        std::size_t done = 0;
        for (const PreviewSpan& span : line.spans) {
            if (span.begin < done)
                continue;
            QTextCharFormat marked;
            marked.setBackground(colourOf(span.use, palette()));
            marked.setFontWeight(span.use == PreviewSpan::Use::Other ? QFont::Normal : QFont::Bold);
            cursor.insertText(printable(text.substr(done, span.begin - done)), plain);
            cursor.insertText(printable(text.substr(span.begin, span.end - span.begin)), marked);
            done = span.end;
        }
        cursor.insertText(printable(text.substr(done)), plain);
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrolled);
}

const NamedNumber* PreviewView::numberAt(const QPoint& point) const
{
    const QTextCursor cursor = cursorForPosition(point);
    // The nearest place in the text may be far from a point in the margin.
    const int slack = fontMetrics().averageCharWidth();
    if (!cursorRect(cursor).adjusted(-slack, 0, slack, 0).contains(point))
        return nullptr;
    const auto place = static_cast<std::size_t>(cursor.position());
    const auto found = std::ranges::find_if(
        m_numbers, [place](const NamedNumber& number) { return number.begin <= place && place <= number.end; });
    return found == m_numbers.end() ? nullptr : &*found;
}

void PreviewView::mouseMoveEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseMoveEvent(event);
    viewport()->setCursor(numberAt(event->pos()) ? Qt::PointingHandCursor : Qt::IBeamCursor);
}

void PreviewView::mouseReleaseEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    const NamedNumber* number = numberAt(event->pos());
    if (number && event->button() == Qt::LeftButton && !textCursor().hasSelection())
        emit numberClicked(number->name, event->globalPosition().toPoint());
}

} // namespace lockstep
