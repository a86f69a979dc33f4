#include "widgets/report/Captions.h"

#include "models/review/ReviewText.h"
#include "models/text/ComparisonText.h"
#include "models/text/Phrases.h"
#include "widgets/plot/TextStyle.h"
#include "widgets/style/Colours.h"

#include <QPainter>

namespace lockstep {
namespace {

constexpr double BadgeHeight = 28;
constexpr double NoteIndent = 14;
constexpr double NoteGap = 3;
constexpr double CaptionGap = 8;
constexpr int MostCaptionLines = 40;

struct TextStyles {
    Colours colours = Colours::light();
    TextStyle title{19, colours.text, QFont::DemiBold};
    TextStyle badge{15, colours.ground, QFont::DemiBold};
    TextStyle decision{13, colours.text, QFont::DemiBold};
    TextStyle caption{13, colours.text};
    TextStyle terms{12, colours.dimText};
    TextStyle body{12, colours.text};
    TextStyle footnote{11, colours.dimText};
};

double badgeWidth(std::optional<Verdict> verdict)
{
    return verdict ? TextStyles().badge.width(verdictLabel(*verdict)) + 22 : 0;
}

/// With the gap to the verdict's badge.
double decisionWidth(const QString& decision)
{
    return decision.isEmpty() ? 0 : TextStyles().decision.width(decision) + 30;
}

double heightOf(const QStringList& lines, const TextStyle& textStyle)
{
    return static_cast<double>(lines.size()) * textStyle.lineHeight();
}

/// Moves `at` down past the lines.
void drawLines(QPainter& painter, QPointF& at, double width, const QStringList& lines, const TextStyle& textStyle)
{
    for (const QString& line : lines) {
        textStyle.draw(painter, QRectF(at, QSizeF(width, textStyle.lineHeight())), line);
        at.ry() += textStyle.lineHeight();
    }
}

} // namespace

HeadingDrawing::HeadingDrawing(FigureHeading heading, double width)
    : m_heading(std::move(heading))
    , m_width(width)
{
    const TextStyles style;
    // One that would crowd the title joins the terms.
    if (decisionWidth(m_heading.decision) < width * 0.4)
        m_decision = m_heading.decision;
    else
        m_heading.terms = dotted({m_heading.terms, m_heading.decision});
    m_title =
        style.title.wrapped(m_heading.title, width - badgeWidth(m_heading.verdict) - decisionWidth(m_decision) - 20, 3);
    const double beside = width - style.body.width(m_heading.outcome) - 30;
    m_outcomeHasOwnLine = beside < std::min(width / 2, style.terms.width(m_heading.terms));
    m_terms = style.terms.wrapped(m_heading.terms, m_outcomeHasOwnLine ? width : beside, 8);
}

double HeadingDrawing::height() const
{
    const TextStyles style;
    return heightOf(m_title, style.title) + 4 + heightOf(m_terms, style.terms)
           + (m_outcomeHasOwnLine ? style.body.lineHeight() : 0);
}

void HeadingDrawing::paint(QPainter& painter, QPointF topLeft) const
{
    const TextStyles style;
    if (const auto verdict = m_heading.verdict) {
        const double width = badgeWidth(verdict);
        const QRectF badge(topLeft.x() + m_width - width, topLeft.y() - 1, width, BadgeHeight);
        painter.setPen(Qt::NoPen);
        painter.setBrush(style.colours.verdict(*verdict));
        painter.drawRoundedRect(badge, 6, 6);
        style.badge.draw(painter, badge, verdictLabel(*verdict), Qt::AlignHCenter);
    }
    if (const double width = decisionWidth(m_decision); width > 0) {
        const QRectF badge(topLeft.x() + m_width - badgeWidth(m_heading.verdict) - width, topLeft.y() - 0.5, width - 8,
                           BadgeHeight - 1);
        painter.setPen(QPen(style.colours.dimText, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(badge, 6, 6);
        style.decision.draw(painter, badge, m_decision, Qt::AlignHCenter);
    }
    drawLines(painter, topLeft, m_width, m_title, style.title);
    topLeft.ry() += 4;
    style.body.draw(painter, QRectF(topLeft, QSizeF(m_width, style.body.lineHeight())), m_heading.outcome,
                    m_outcomeHasOwnLine ? Qt::AlignLeft : Qt::AlignRight);
    if (m_outcomeHasOwnLine)
        topLeft.ry() += style.body.lineHeight();
    drawLines(painter, topLeft, m_width, m_terms, style.terms);
}

NotesDrawing::NotesDrawing(const std::vector<FigureNote>& notes, const QStringList& footnotes, double width,
                           const QStringList& caption)
    : m_width(width)
{
    const TextStyles style;
    for (const FigureNote& note : notes) {
        const QString subject =
            note.subject.isEmpty() ? QString() : labelled(style.body.elided(note.subject, width / 2), {});
        m_notes.push_back({style.body.wrapped(subject + note.text, width - NoteIndent, 5), note.tone});
    }
    if (!footnotes.isEmpty())
        m_footnotes = style.footnote.wrapped(footnotes.join(QStringLiteral("  ")), width, 4);
    if (!caption.isEmpty())
        m_caption = style.caption.wrapped(caption, width, MostCaptionLines);
}

double NotesDrawing::height() const
{
    const TextStyles style;
    double height = heightOf(m_footnotes, style.footnote);
    for (const Paragraph& note : m_notes)
        height += heightOf(note.lines, style.body) + NoteGap;
    return m_caption.isEmpty() ? height : height + CaptionGap + heightOf(m_caption, style.caption);
}

void NotesDrawing::paint(QPainter& painter, QPointF topLeft) const
{
    const TextStyles style;
    drawLines(painter, topLeft, m_width, m_footnotes, style.footnote);
    topLeft.rx() += NoteIndent;
    for (const Paragraph& note : m_notes) {
        topLeft.ry() += NoteGap;
        painter.setPen(Qt::NoPen);
        painter.setBrush(note.tone ? style.colours.verdict(*note.tone) : style.colours.axis);
        painter.drawEllipse(topLeft + QPointF(4 - NoteIndent, style.body.lineHeight() / 2), 3, 3);
        drawLines(painter, topLeft, m_width - NoteIndent, note.lines, style.body);
    }
    topLeft += QPointF(-NoteIndent, CaptionGap);
    drawLines(painter, topLeft, m_width, m_caption, style.caption);
}

} // namespace lockstep
