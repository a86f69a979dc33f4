// Where a section may be cut into pages.
#include "widgets/report/SectionLayout.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>

#include <algorithm>

namespace lockstep {
namespace {

/// Just under the rule of the row before.
double rowTop(QTextTable& grid, int row)
{
    const QAbstractTextDocumentLayout& layout = *grid.document()->documentLayout();
    if (row == 0 || row == grid.rows()) {
        const QRectF whole = layout.frameBoundingRect(&grid);
        return row == 0 ? whole.top() : whole.bottom();
    }
    const QTextTableCell cell = grid.cellAt(row, 0);
    return layout.blockBoundingRect(cell.firstCursorPosition().block()).top()
           - cell.format().toTableCellFormat().topPadding() + 0.5;
}

/// Of each line but the first, in the row's longest cell.
std::vector<double> lineTops(QTextTable& grid, int row)
{
    std::vector<double> longest;
    for (int column = 0; column < grid.columns(); ++column) {
        std::vector<double> tops;
        for (auto part = grid.cellAt(row, column).begin(); !part.atEnd(); ++part) {
            const QTextBlock block = part.currentBlock();
            const double top = grid.document()->documentLayout()->blockBoundingRect(block).top();
            for (int line = 0; line < block.layout()->lineCount(); ++line)
                tops.push_back(top + line * block.blockFormat().lineHeight());
        }
        if (tops.size() > longest.size() + 1)
            longest.assign(tops.begin() + 1, tops.end());
    }
    return longest;
}

Strip::Bond bondAfter(int row, int titleRows, int rows)
{
    constexpr int MostRowsKept = 8;
    if (row < titleRows)
        return Strip::Bond::Tight;
    const bool isNearAnEnd = row == titleRows || row == rows - 2;
    return row < rows - 1 && (rows <= MostRowsKept || isNearAnEnd) ? Strip::Bond::Firm : Strip::Bond::None;
}

void addStrips(std::vector<Strip>& strips, QTextTable& grid, int titleRows, bool isFigure)
{
    const double gridTop = rowTop(grid, 0);
    const double titlesHeight = rowTop(grid, titleRows) - gridTop;
    for (int row = 0; row < grid.rows(); ++row) {
        Strip strip{.top = rowTop(grid, row), .titlesTop = gridTop, .titlesHeight = row < titleRows ? 0 : titlesHeight};
        // Only a row that would take most of a page is cut, between its lines.
        if (!isFigure && rowTop(grid, row + 1) - strip.top > 0.6 * BodyArea.height()) {
            for (const double top : lineTops(grid, row)) {
                strips.push_back(strip);
                strip.top = top;
            }
        }
        strip.bond = bondAfter(row, titleRows, grid.rows());
        strips.push_back(strip);
    }
}

} // namespace

double SectionLayout::height() const
{
    return m_grids.empty() ? 0 : rowTop(*m_grids.back().table, m_grids.back().table->rows());
}

std::vector<Strip> SectionLayout::strips() const
{
    // A section's heading and facts introduce its figure.
    constexpr std::ptrdiff_t LongestIntroduction = 3;
    std::vector<Strip> strips;
    const auto strengthen = [](std::span<Strip> some, Strip::Bond bond) {
        for (Strip& strip : some)
            strip.bond = std::max(strip.bond, bond);
    };
    for (const Grid& grid : m_grids) {
        if (grid.figure && &grid - m_grids.data() <= LongestIntroduction)
            strengthen(strips, Strip::Bond::Firm);
        if (grid.isFootnote && !strips.empty())
            strengthen(std::span(strips).last(1), Strip::Bond::Firm);
        addStrips(strips, *grid.table, grid.titleRows, grid.figure.has_value());
        if (grid.isHeading)
            strips.back().bond = Strip::Bond::Tight;
    }
    for (std::size_t index = 0; index < strips.size(); ++index)
        strips[index].height = (index + 1 < strips.size() ? strips[index + 1].top : height()) - strips[index].top;
    const bool hasFigure = std::ranges::any_of(m_grids, [](const Grid& grid) { return grid.figure.has_value(); });
    if (!strips.empty() && height() < (hasFigure ? 1 : 0.35) * BodyArea.height())
        strengthen(std::span(strips).first(strips.size() - 1), Strip::Bond::Loose);
    return strips;
}

} // namespace lockstep
