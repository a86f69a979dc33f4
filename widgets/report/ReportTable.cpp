#include "widgets/report/ReportFlow.h"
#include "widgets/style/Colours.h"

#include <numeric>

namespace lockstep::report {
namespace {

constexpr int TextSize = 11;
constexpr int TitleSize = 10;
constexpr double LineHeight = 15;
constexpr double LeastGap = 12;
constexpr double SpaceUnder = 5;
/// A taller row may break across pages.
constexpr std::size_t MostLinesKeptWhole = 12;
constexpr QRgb RowRule = 0xdfe2e6;

using Row = std::vector<Cell>;

double naturalWidth(const Cell& cell, int size)
{
    double width = 0;
    for (const QString& line : cell.text.split(u'\n'))
        width = std::max(width, textStyleOf(cell, size).width(line));
    return std::ceil(std::max(width, textStyleOf(dim({}), size).width(cell.detail))) + 1;
}

/// Narrow columns get all that they want, and the wide ones share the rest evenly.
std::vector<double> shareOut(std::vector<double> wanted, double room)
{
    std::vector<double> rising = wanted;
    std::ranges::sort(rising);
    for (std::size_t index = 0; index < rising.size(); ++index) {
        const double share = room / static_cast<double>(rising.size() - index);
        if (rising[index] > share) {
            for (double& width : wanted)
                width = std::min(width, share);
            break;
        }
        room -= rising[index];
    }
    return wanted;
}

class TableSetter {
public:
    TableSetter(Flow& flow, const Table& table)
        : m_flow(flow)
        , m_table(table)
        , m_isRuled(table.hasTitles())
        , m_padding(m_isRuled ? 2.5 : 1.5)
    {
        for (const Table::Column& column : table.columns)
            m_titles.push_back(dim(column.title));
        measure();
    }

    void set()
    {
        const Lines titles = m_isRuled ? wrap(m_titles, TitleSize) : Lines();
        bool needsTitles = m_isRuled;
        std::vector<Lines> rows;
        rows.reserve(m_table.rows.size());
        for (const Row& row : m_table.rows)
            rows.push_back(wrap(row, TextSize));
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const Lines& lines = rows[index];
            const bool turned = m_flow.makeRoom(keptHeight(rows, index) + (needsTitles ? heightOf(titles.size()) : 0));
            if (std::exchange(needsTitles, false) || turned)
                setTitles(titles);
            m_flow.advance(m_padding);
            for (const Line& line : lines) {
                if (m_flow.makeRoom(LineHeight))
                    setTitles(titles);
                setLine(line);
            }
            m_flow.advance(m_padding);
            if (m_isRuled)
                m_flow.rule(RowRule, 0.6);
        }
        m_flow.advance(SpaceUnder);
    }

private:
    /// One line of each cell that has so many, at the top of the page.
    using Line = std::vector<Page::Text>;
    using Lines = std::vector<Line>;

    double heightOf(std::size_t lines) const { return static_cast<double>(lines) * LineHeight + 2 * m_padding; }

    /// What must fit for a row to start on this page. Neither the first row nor the last is left alone on one.
    double keptHeight(const std::vector<Lines>& rows, std::size_t index) const
    {
        if (rows[index].size() > MostLinesKeptWhole)
            return heightOf(2);
        const bool holdsNext = index + 1 < rows.size() && (index == 0 || index + 2 == rows.size());
        return heightOf(rows[index].size()) + (holdsNext ? keptHeight(rows, index + 1) : 0);
    }

    void measure()
    {
        std::vector<double> wanted;
        for (std::size_t column = 0; column < m_titles.size(); ++column) {
            wanted.push_back(naturalWidth(m_titles[column], TitleSize));
            for (const Row& row : m_table.rows)
                wanted.back() = std::max(wanted.back(), naturalWidth(row[column], TextSize));
        }
        const auto gaps = static_cast<double>(wanted.size() - 1);
        m_widths = shareOut(std::move(wanted), BodyArea.width() - gaps * LeastGap);
        // A ruled table spans the page; a list stays together on the left.
        const double spare = BodyArea.width() - std::reduce(m_widths.begin(), m_widths.end());
        m_gap = m_isRuled && gaps > 0 ? spare / gaps : LeastGap;
    }

    Lines wrap(const Row& row, int size) const
    {
        Lines lines;
        double left = BodyArea.left();
        for (std::size_t column = 0; column < row.size(); ++column) {
            const QRectF rect(left, 0, m_widths[column], LineHeight);
            const Qt::Alignment alignment = m_table.columns[column].isNumeric ? Qt::AlignRight : Qt::AlignLeft;
            std::size_t next = 0;
            for (const Cell& part : {row[column], dim(row[column].detail)}) {
                const TextStyle textStyle = textStyleOf(part, size);
                for (const QString& text :
                     part.pageOf ? QStringList(QString()) : linesOf(part.text, textStyle, rect.width())) {
                    lines.resize(std::max(lines.size(), next + 1));
                    lines[next++].push_back({rect, text, textStyle.font(), colourOf(part), alignment, part.pageOf});
                }
            }
            left += rect.width() + m_gap;
        }
        return lines;
    }

    void setLine(const Line& line)
    {
        for (Page::Text text : line) {
            text.rect.moveTop(m_flow.top());
            m_flow.page().texts.push_back(std::move(text));
        }
        m_flow.advance(LineHeight);
    }

    void setTitles(const Lines& titles)
    {
        if (!m_isRuled)
            return;
        m_flow.advance(m_padding);
        for (const Line& line : titles)
            setLine(line);
        m_flow.advance(m_padding);
        m_flow.rule(Colours::light().axis, 0.8);
    }

    Flow& m_flow;
    const Table& m_table;
    bool m_isRuled;
    double m_padding;
    Row m_titles;
    std::vector<double> m_widths;
    double m_gap = 0;
};

} // namespace

void setTable(Flow& flow, const Table& table)
{
    TableSetter(flow, table).set();
}

} // namespace lockstep::report
