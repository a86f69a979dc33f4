#include "widgets/import/PreviewView.h"

#include "models/text/MessageText.h"
#include "widgets/style/Colours.h"

#include <QFontDatabase>
#include <QScrollBar>

namespace lockstep {

PreviewView::PreviewView(QWidget* parent)
    : QPlainTextEdit(parent)
{
    setAccessibleName(tr("Lines of the log"));
    setReadOnly(true);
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
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const PreviewLine& line : lines) {
        if (!cursor.atStart())
            cursor.insertBlock();
        cursor.insertText(QString::number(line.number).rightJustified(digits) + "  ", dim);
        const std::string_view text = line.text;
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

} // namespace lockstep
