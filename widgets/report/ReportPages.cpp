#include "widgets/report/ReportPages.h"

#include "models/text/Tr.h"
#include "widgets/plot/TextStyle.h"
#include "widgets/style/Colours.h"

#include <QPainter>

#include <algorithm>

namespace lockstep {

namespace {

/// Above a section that starts in the middle of a page.
constexpr double SectionGap = 22;

bool standsApart(const Document::Block& block)
{
    const auto* heading = std::get_if<Heading>(&block);
    return (heading && heading->level == Heading::Level::Section) || std::holds_alternative<Blanks>(block);
}

void paintMargin(QPainter& painter, double top, const QString& left, const QString& right)
{
    const TextStyle style(10, Colours::light().dimText);
    QRectF half(BodyArea.left(), top, BodyArea.width() / 2 - 8, style.lineHeight());
    style.draw(painter, half, left);
    half.moveRight(BodyArea.right());
    style.draw(painter, half, right, Qt::AlignRight);
}

} // namespace

ReportPages::ReportPages(const Document& document, const ReportFigures& figures)
    : m_title(document.title)
    , m_imprint(document.imprint)
{
    for (auto first = document.blocks.begin(); first != document.blocks.end();) {
        const auto end = std::find_if(first + 1, document.blocks.end(), standsApart);
        if (std::holds_alternative<Blanks>(*first))
            m_blanks.emplace(std::span(first, end), figures);
        else
            m_sections.emplace_back(std::span(first, end), figures);
        first = end;
    }
    // The first page has its plot only if that pushes nothing off it.
    if (!m_sections.empty() && m_sections.front().height() > firstRoom()) {
        const ReportFigures none;
        const auto first = document.blocks.begin();
        m_sections.pop_front();
        m_sections.emplace_front(std::span(first, std::find_if(first + 1, document.blocks.end(), standsApart)), none);
    }
    for (const SectionLayout& section : m_sections) {
        std::ranges::copy(section.strips(), std::back_inserter(m_strips));
        m_owners.resize(m_strips.size(), &section);
        m_strips.back().height += SectionGap;
    }
    breakIntoPages();
    fillPageNumbers();
}

double ReportPages::firstRoom() const
{
    return BodyArea.height() - (m_blanks ? m_blanks->height() : 0);
}

void ReportPages::breakIntoPages()
{
    const double room = BodyArea.height();
    const bool isSummaryOnePage = !m_sections.empty() && m_sections.front().height() <= firstRoom();
    if (!isSummaryOnePage) {
        m_starts = pageStarts(m_strips, firstRoom(), room);
        return;
    }
    const auto onFirst = static_cast<std::size_t>(std::ranges::count(m_owners, &m_sections.front()));
    m_starts = {0};
    for (const std::size_t start : pageStarts(std::span(m_strips).subspan(onFirst), room, room))
        m_starts.push_back(onFirst + start);
}

void ReportPages::fillPageNumbers()
{
    std::map<RunId, int> firstPages;
    for (std::size_t strip = 0; strip < m_strips.size(); ++strip) {
        if (const auto run = m_owners[strip]->heading().run)
            firstPages.try_emplace(*run, std::ranges::upper_bound(m_starts, strip) - m_starts.begin());
    }
    for (SectionLayout& section : m_sections)
        section.fillPageNumbers(firstPages);
}

void ReportPages::paint(QPainter& painter, int page) const
{
    const std::size_t first = m_starts.at(page);
    if (page > 0) {
        const Heading& heading = m_owners[first]->heading();
        paintMargin(painter, BodyArea.top() - 36, m_title,
                    heading.level == Heading::Level::Section ? heading.text : Tr::tr("Summary"));
    }
    paintBody(painter, first, page + 1 < count() ? m_starts[page + 1] : m_strips.size());
    if (page == 0 && m_blanks)
        m_blanks->paint(painter, 0, m_blanks->height(), BodyArea.bottom() - m_blanks->height());
    paintMargin(painter, BodyArea.bottom() + 18, m_imprint, Tr::tr("Page %1 of %2").arg(page + 1).arg(count()));
}

void ReportPages::paintBody(QPainter& painter, std::size_t first, std::size_t end) const
{
    const Strip& opening = m_strips[first];
    if (opening.titlesHeight > 0)
        m_owners[first]->paint(painter, opening.titlesTop, opening.titlesHeight, BodyArea.top());
    double y = BodyArea.top() + opening.titlesHeight;
    // Each section's strips are painted in one piece.
    for (std::size_t next = first; first < end; first = next) {
        double height = 0;
        for (; next < end && m_owners[next] == m_owners[first]; ++next)
            height += m_strips[next].height;
        m_owners[first]->paint(painter, m_strips[first].top, height, y);
        y += height;
    }
}

} // namespace lockstep
