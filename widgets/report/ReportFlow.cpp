#include "widgets/report/ReportFlow.h"

#include "widgets/style/Colours.h"

namespace lockstep::report {
namespace {

constexpr double SpaceAboveTopic = 9;
constexpr double SpaceUnderTopic = 2;
constexpr double SpaceUnderSection = 12;

TextStyle textStyleOf(const Heading& heading)
{
    const int belowTitle = heading.level == Heading::Level::Section ? 18 : 13;
    return {heading.level == Heading::Level::Title ? 24 : belowTitle, Colours::light().text, QFont::DemiBold};
}

double heightOf(const Heading& heading)
{
    const TextStyle textStyle = textStyleOf(heading);
    const auto lines = static_cast<double>(linesOf(heading.text, textStyle, BodyArea.width()).size());
    return lines * textStyle.lineHeight() + SpaceAboveTopic + SpaceUnderTopic;
}

} // namespace

QStringList linesOf(const QString& text, const TextStyle& textStyle, double width)
{
    QStringList lines;
    if (text.isEmpty())
        return lines;
    for (const QString& line : text.split(u'\n')) {
        if (textStyle.width(line) <= width)
            lines << line;
        else
            lines << textStyle.wrapped(line, width, std::numeric_limits<int>::max());
    }
    return lines;
}

QColor colourOf(const Cell& cell)
{
    const Colours colours = Colours::light();
    if (cell.tone)
        return colours.verdict(*cell.tone);
    return cell.weight == Cell::Weight::Dim ? colours.dimText : colours.text;
}

TextStyle textStyleOf(const Cell& cell, int pixelSize)
{
    return {pixelSize, colourOf(cell), cell.weight == Cell::Weight::Strong ? QFont::DemiBold : QFont::Normal};
}

void Flow::addHeading(const Heading& heading)
{
    if (heading.level == Heading::Level::Topic) {
        m_waiting.push_back(heading);
        return;
    }
    makeRoom(0);
    if (heading.level == Heading::Level::Section) {
        turnPage();
        page().section = heading.text;
    }
    if (heading.run)
        m_firstPages[*heading.run] = m_pages.size();
    set(heading);
    advance(2);
    rule(Colours::light().text, 1.2);
    advance(SpaceUnderSection);
}

bool Flow::makeRoom(double height)
{
    for (const Heading& heading : m_waiting)
        height += heightOf(heading);
    const bool turns = height > 0 && m_top > BodyArea.top() && m_top + height > BodyArea.bottom();
    if (turns)
        turnPage();
    for (const Heading& heading : std::exchange(m_waiting, {})) {
        advance(m_top > BodyArea.top() ? SpaceAboveTopic : 0);
        set(heading);
        advance(SpaceUnderTopic);
    }
    return turns;
}

void Flow::write(const QRectF& rect, const QString& text, const TextStyle& textStyle, const QColor& colour,
                 Qt::Alignment alignment)
{
    page().texts.push_back({rect, text, textStyle.font(), colour, alignment});
}

void Flow::rule(const QColor& colour, double thickness)
{
    page().fills.push_back({{BodyArea.left(), m_top - thickness / 2, BodyArea.width(), thickness}, colour});
}

std::vector<Page> Flow::finish()
{
    makeRoom(0);
    for (Page& each : m_pages) {
        for (Page::Text& text : each.texts) {
            if (text.pageOf)
                text.text = QString::number(m_firstPages[*text.pageOf]);
        }
    }
    return std::move(m_pages);
}

void Flow::turnPage()
{
    m_pages.push_back({.section = page().section});
    m_top = BodyArea.top();
}

void Flow::set(const Heading& heading)
{
    const TextStyle textStyle = textStyleOf(heading);
    for (const QString& line : linesOf(heading.text, textStyle, BodyArea.width())) {
        if (m_top + textStyle.lineHeight() > BodyArea.bottom())
            turnPage();
        write({BodyArea.left(), m_top, BodyArea.width(), textStyle.lineHeight()}, line, textStyle,
              Colours::light().text);
        advance(textStyle.lineHeight());
    }
}

} // namespace lockstep::report
