#include "widgets/report/SectionLayout.h"

#include "widgets/plot/TextStyle.h"

#include "widgets/style/Colours.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QtMath>

#include <cmath>

namespace lockstep {

namespace {

constexpr QRgb PanelColour = 0xf4f5f7;
constexpr QRgb RowRuleColour = 0xdfe2e6;
constexpr int BodySize = 11;
constexpr double ColumnGap = 12;

/// How one cell of a grid looks.
struct Box {
    QMarginsF padding{0, 1.5, 0, 1.5};
    double rule = 0; ///< the thickness of a line under it
    QColor ruleColour;
    bool isShaded = false;
    bool isRight = false;
};

QTextCharFormat textFormat(const Cell& cell, int size = BodySize)
{
    QTextCharFormat format;
    format.setFont(TextStyle(size, {}, cell.isStrong ? QFont::DemiBold : QFont::Normal).font());
    format.setForeground(Colours::light().tone(cell.tone));
    return format;
}

/// Coloured words are bold too, so that they stand out in black and white.
Cell emphasised(Cell cell)
{
    cell.isStrong = cell.isStrong || (!cell.number && cell.tone != Tone::Normal && cell.tone != Tone::Dim);
    return cell;
}

/// Lines have a fixed height, or those with Chinese would be taller than the others.
void setLines(QTextCursor& cursor, int size, bool isRight = false)
{
    QTextBlockFormat format;
    format.setLineHeight(std::round(size * 1.36), QTextBlockFormat::FixedHeight);
    format.setAlignment(isRight ? Qt::AlignRight : Qt::AlignLeft);
    cursor.setBlockFormat(format);
}

/// Returns a cursor in the cell.
QTextCursor setBox(QTextTableCell cell, const Box& box, int size = BodySize)
{
    QTextTableCellFormat format;
    format.setLeftPadding(box.padding.left());
    format.setTopPadding(box.padding.top());
    format.setRightPadding(box.padding.right());
    format.setBottomPadding(box.padding.bottom());
    if (box.rule > 0) {
        format.setBottomBorder(box.rule);
        format.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBottomBorderBrush(box.ruleColour);
    }
    if (box.isShaded)
        format.setBackground(QColor(PanelColour));
    cell.setFormat(format);
    QTextCursor cursor = cell.firstCursorPosition();
    setLines(cursor, size, box.isRight);
    return cursor;
}

/// A number's note stands beside it, and any other under the text.
void setCell(const QTextTableCell& place, const Cell& cell, const Box& box = {}, int size = BodySize)
{
    QTextCursor cursor = setBox(place, box, size);
    cursor.insertText(cell.number ? cell.fullText() : cell.text, textFormat(cell, size));
    if (cell.number || cell.note.isEmpty())
        return;
    cursor.insertBlock();
    setLines(cursor, BodySize, box.isRight);
    cursor.insertText(cell.note, textFormat(dimCell({})));
}

double bottomOf(const QTextTable& grid, int row)
{
    double bottom = 0;
    for (int column = 0; column < grid.columns(); ++column) {
        const QTextTableCell cell = grid.cellAt(row, column);
        const QRectF lastLine = grid.document()->documentLayout()->blockBoundingRect(cell.lastCursorPosition().block());
        bottom = std::max(bottom, lastLine.bottom() + cell.format().toTableCellFormat().bottomPadding());
    }
    return bottom;
}

/// The figure's own margins hang outside the body, so that its text lines up with the page's.
double scaleOnPage(const Figure& figure)
{
    const QSizeF inner = figure.size().shrunkBy(FigureMargins);
    return std::min(BodyArea.width() / inner.width(), 0.8 * BodyArea.height() / inner.height());
}

} // namespace

SectionLayout::SectionLayout(std::span<const Document::Block> blocks, const ReportFigures& figures)
    : m_figures(figures)
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    m_text.setDefaultTextOption(option);
    m_text.setDefaultFont(TextStyle(BodySize, {}).font());
    m_text.setUndoRedoEnabled(false);
    QTextFrameFormat page;
    page.setLeftMargin(BodyArea.left());
    page.setTopMargin(BodyArea.top());
    page.setRightMargin(PageSize.width() - BodyArea.right());
    page.setBottomMargin(PageSize.height() - BodyArea.bottom());
    m_text.rootFrame()->setFrameFormat(page);

    for (const Document::Block& block : blocks)
        std::visit([this](const auto& each) { add(each); }, block);
    m_text.setPageSize(PageSize);
    keepTogether();
}

QTextTable* SectionLayout::addGrid(std::size_t rows, const std::vector<double>& widths, double spaceAbove,
                                   double spaceBelow)
{
    QList<QTextLength> lengths;
    for (const double width : widths)
        lengths << (width > 0 ? QTextLength(QTextLength::FixedLength, width) : QTextLength());
    QTextTableFormat format;
    format.setColumnWidthConstraints(lengths);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setTopMargin(spaceAbove);
    format.setBottomMargin(spaceBelow);
    QTextCursor end = m_text.rootFrame()->lastCursorPosition();
    return m_grids.emplace_back(end.insertTable(static_cast<int>(rows), static_cast<int>(widths.size()), format));
}

void SectionLayout::add(const Heading& heading)
{
    const Cell text{.text = heading.text, .isStrong = true};
    if (heading.level > Heading::Level::Section) {
        setCell(addGrid(1, {0}, 9, 1)->cellAt(0, 0), text, {}, 13);
    } else {
        m_heading = heading;
        setCell(addGrid(1, {0}, 0, 12)->cellAt(0, 0), text, {{0, 0, 0, 3}, 1, Colours::light().text},
                heading.level == Heading::Level::Title ? 24 : 18);
    }
    m_headings.insert(m_grids.back());
}

void SectionLayout::add(const Paragraph& paragraph)
{
    setCell(addGrid(1, {0})->cellAt(0, 0), paragraph.text);
}

void SectionLayout::add(const Facts& facts)
{
    double widest = 0;
    for (const auto& fact : facts.facts)
        widest = std::max(widest, TextStyle(BodySize, {}).width(fact.first));
    QTextTable* grid = addGrid(facts.facts.size(), {std::min(widest + ColumnGap + 2, BodyArea.width() / 2), 0});
    for (int row = 0; const auto& [label, value] : facts.facts) {
        setCell(grid->cellAt(row, 0), dimCell(label), {{0, 1.5, ColumnGap, 1.5}});
        setCell(grid->cellAt(row++, 1), emphasised(value));
    }
}

void SectionLayout::add(const Bullets& bullets)
{
    QTextTable* grid = addGrid(bullets.items.size(), {22, 0});
    for (int row = 0; const Cell& item : bullets.items) {
        setCell(grid->cellAt(row, 0), {.text = "●", .tone = item.tone == Tone::Normal ? Tone::Dim : item.tone});
        setCell(grid->cellAt(row++, 1), {item.text, item.note});
    }
}

void SectionLayout::add(const Table& table)
{
    QTextTable* grid = addGrid(table.rows.size() + 1, std::vector<double>(table.columns.size()));
    QTextTableFormat format = grid->format();
    format.setHeaderRowCount(1);
    grid->setFormat(format);
    for (int index = 0; const Table::Column& column : table.columns) {
        // The first column starts at the margin, even if it has numbers.
        const QMarginsF padding(index > 0 ? ColumnGap : 0, 2.5, 0, 2);
        const bool isRight = column.isNumeric && index > 0;
        const QString title = column.group.isEmpty() ? column.title : column.group + u'\n' + column.title;
        setCell(grid->cellAt(0, index), dimCell(title), {padding, 0.8, Colours::light().axis, false, isRight}, 10);
        for (int row = 1; const Table::Row& cells : table.rows) {

            const QTextTableCell place = grid->cellAt(row++, index);
            if (column.id == PageColumnId)
                m_pageNumbers.emplace_back(place, *cells[index].run);
            setCell(place, emphasised(cells[index]), {padding, 0.6, RowRuleColour, false, isRight});
        }
        ++index;
    }
}

void SectionLayout::add(const Tiles& tiles)
{
    // Every other column is a gap.
    std::vector<double> widths(2 * tiles.tiles.size() - 1);
    for (std::size_t gap = 1; gap < widths.size(); gap += 2)
        widths[gap] = 8;
    QTextTable* grid = addGrid(1, widths, 2, 10);
    for (int column = 0; Cell tile : tiles.tiles) {
        tile.isStrong = true;
        setCell(grid->cellAt(0, 2 * column++), tile, {.padding = {14, 7, 6, 10}, .isShaded = true}, 22);
    }
}

void SectionLayout::add(const Listing& listing)
{
    QTextCharFormat format = textFormat({}, 10);
    format.setFontFamilies({QStringLiteral("DejaVu Sans Mono"), TextStyle::ChineseFamily});
    format.setFontStyleHint(QFont::Monospace, format.fontStyleStrategy());
    setBox(addGrid(1, {0}, 0, 8)->cellAt(0, 0), {.padding = {8, 6, 0, 6}, .isShaded = true}, 10)
        .insertText(listing.lines.join(u'\n'), format);
}

void SectionLayout::add(const FigurePlace& place)
{
    const auto found = m_figures.find(place);
    if (found == m_figures.end())
        return;
    // An empty cell keeps the room, and paint() draws the figure there as vectors.
    const double height = found->second.size().height() * scaleOnPage(found->second);
    QTextTable* grid = addGrid(1, {0}, 0, 0);
    setBox(grid->cellAt(0, 0), {{0, 0, 0, height - 2 * BodySize}});
    m_pictures.emplace_back(grid, found->second);
}

void SectionLayout::add(const Blanks& blanks)
{
    constexpr double Between = 24;
    const auto count = static_cast<int>(blanks.labels.size());
    std::vector<double> widths(2 * count - 1, Between);
    for (std::size_t column = 0; column < widths.size(); column += 2)
        widths[column] = (BodyArea.width() + Between) / count - Between;
    QTextTable* grid = addGrid(2, widths, 0, 0);
    for (int label = 0; label < count; ++label) {
        setBox(grid->cellAt(0, 2 * label), {{0, 27, 0, 0}, 0.8, Colours::light().axis});
        setCell(grid->cellAt(1, 2 * label), dimCell(blanks.labels[label]), {}, 10);
    }
}

// QTextDocument breaks a page anywhere. This keeps a heading with what follows it, and the first rows of a table,
// which are all of most, on one page.
void SectionLayout::keepTogether()
{
    constexpr int MostRowsKept = 6;
    const QAbstractTextDocumentLayout& layout = *m_text.documentLayout();
    for (std::size_t first = 0, last = 0; last < m_grids.size(); ++last) {
        if (m_headings.contains(m_grids[last]))
            continue;
        QTextTable* start = m_grids[std::exchange(first, last + 1)];
        const QTextTable* grid = m_grids[last];
        const double top = layout.frameBoundingRect(start).top();
        const double bottom = bottomOf(*grid, std::min(grid->rows(), MostRowsKept) - 1);
        const double pageTop = std::floor(top / PageSize.height()) * PageSize.height();
        const bool isWorthMoving =
            top > pageTop + BodyArea.top() + 0.15 * BodyArea.height() && bottom - top < BodyArea.height();
        if (bottom > pageTop + BodyArea.bottom() && isWorthMoving) {
            QTextTableFormat format = start->format();
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            start->setFormat(format);
        }
    }
}

// QTextDocument would count a page that holds only the space under the last table.
int SectionLayout::pageCount() const
{
    return m_grids.empty() ? 1 : qCeil(bottomOf(*m_grids.back(), m_grids.back()->rows() - 1) / PageSize.height());
}

void SectionLayout::fillPageNumbers(const std::map<RunId, int>& firstPages)
{
    QTextCursor cursor(&m_text);
    cursor.beginEditBlock();
    for (const auto& [cell, run] : m_pageNumbers) {
        cursor.setPosition(cell.firstPosition());
        cursor.setPosition(cell.lastPosition(), QTextCursor::KeepAnchor);
        cursor.insertText(QString::number(firstPages.at(run)));
    }
    cursor.endEditBlock();
}

void SectionLayout::paint(QPainter& painter, int page) const
{
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = QRectF(QPointF(0, page * PageSize.height()), PageSize);
    painter.save();
    painter.translate(-context.clip.topLeft());
    for (const auto& [grid, figure] : m_pictures) {
        const QPointF corner = m_text.documentLayout()->frameBoundingRect(grid).topLeft();
        if (!context.clip.contains(corner))
            continue;
        const double scale = scaleOnPage(figure);
        painter.save();
        painter.translate(BodyArea.left() - scale * FigureMargins.left(), corner.y());
        painter.scale(scale, scale);
        figure.paint(painter);
        painter.restore();
        painter.fillRect(QRectF(BodyArea.left(), corner.y(), BodyArea.width(), 1), Colours::light().grid);
    }
    m_text.documentLayout()->draw(&painter, context);
    painter.restore();
}

} // namespace lockstep
