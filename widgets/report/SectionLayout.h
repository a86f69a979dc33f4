#pragma once

#include "models/document/Document.h"
#include "widgets/report/Figure.h"
#include "widgets/report/Pagination.h"

#include <QTextDocument>
#include <QTextTable>

#include <map>
#include <span>

namespace lockstep {

/// A4, in the units of figures.
inline constexpr QSizeF PageSize(793.7, 1122.5);
/// Between the running head and the foot.
inline constexpr QRectF BodyArea(56, 72, 682, 984);

using ReportFigures = std::map<FigurePlace, Figure>;

/// One section of a document, set by QTextDocument in one long column. Each block becomes a text table, which gives it
/// padding and rules. Text goes in through a cursor, so it is never read as HTML.
class SectionLayout {
public:
    SectionLayout(std::span<const Document::Block> blocks, const ReportFigures& figures);

    const Heading& heading() const { return m_heading; }
    double height() const;
    /// They cover its height.
    std::vector<Strip> strips() const;
    void fillPageNumbers(const std::map<RunId, int>& firstPages);
    /// Paints the piece that starts at `top` in the section at `y` on the page.
    void paint(QPainter& painter, double top, double height, double y) const;

private:
    struct Grid {
        QTextTable* table = nullptr;
        int titleRows = 0;
        bool isHeading = false;
        bool isFootnote = false;
        std::optional<Figure> figure;
    };

    void add(const Heading& heading);
    void add(const Paragraph& paragraph);
    void add(const Facts& facts);
    void add(const Bullets& bullets);
    void add(const Table& table);
    void add(const Tiles& tiles);
    void add(const Listing& listing);
    void add(const FigurePlace& place);
    void add(const Blanks& blanks);

    /// As wide as the body. A column of width 0 is sized by its content.
    QTextTable* addGrid(std::size_t rows, const std::vector<double>& widths, double spaceAbove = 0,
                        double spaceBelow = 5);
    static void addGroupTitles(QTextTable& grid, const Table& table);

    const ReportFigures& m_figures; ///< only while it is being made
    Heading m_heading;
    QTextDocument m_text;
    std::vector<Grid> m_grids;
    std::vector<std::pair<QTextTableCell, RunId>> m_pageNumbers;
};

} // namespace lockstep
