#include "widgets/report/ReportPages.h"

#include "models/text/Tr.h"
#include "widgets/plot/TextStyle.h"
#include "widgets/style/Colours.h"

#include <algorithm>
#include <list>

namespace lockstep {

namespace {

bool startsSection(const Document::Block& block)
{
    const auto* heading = std::get_if<Heading>(&block);
    return heading && heading->level == Heading::Level::Section;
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

bool paintPages(QPainter& painter, const Document& document, const ReportFigures& figures,
                const std::function<bool()>& turnPage)
{
    // Each section is laid out apart, so that moving a table to the next page costs little.
    std::list<SectionLayout> sections;
    std::map<RunId, int> firstPages;
    int pageCount = 0;
    for (auto first = document.blocks.begin(); first != document.blocks.end();) {
        const auto end = std::find_if(first + 1, document.blocks.end(), startsSection);
        const SectionLayout& section = sections.emplace_back(std::span(first, end), figures);
        if (section.heading().run)
            firstPages[*section.heading().run] = pageCount + 1;
        pageCount += section.pageCount();
        first = end;
    }

    int number = 0;
    for (SectionLayout& section : sections) {
        section.fillPageNumbers(firstPages);
        const bool isSummary = section.heading().level != Heading::Level::Section;
        for (int page = 0; page < section.pageCount(); ++page) {
            if (++number > 1) {
                if (!turnPage())
                    return false;
                paintMargin(painter, BodyArea.top() - 36, document.title,
                            isSummary ? Tr::tr("Summary") : section.heading().text);
            }
            section.paint(painter, page);
            paintMargin(painter, BodyArea.bottom() + 18, document.imprint,
                        Tr::tr("Page %1 of %2").arg(number).arg(pageCount));
        }
    }
    return true;
}

} // namespace lockstep
