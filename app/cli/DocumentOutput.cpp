#include "app/cli/DocumentOutput.h"

#include "app/cli/Terminal.h"

#include <algorithm>
#include <ranges>

namespace lockstep {

namespace {

void printParagraph(const QString& lead, const QString& text)
{
    for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts))
        printWrapped(lead, line);
}

/// What stands under a heading is indented and kept close. Before the first heading, blank lines set things apart.
struct BlockPrinter {
    QString indent;
    bool isAtTop = true;

    void setApart() const
    {
        if (indent.isEmpty() && !isAtTop)
            printLine();
    }

    void operator()(const Heading& heading)
    {
        if (heading.level == Heading::Level::Topic)
            return;
        if (!isAtTop)
            printLine();
        printLine(heading.text);
        indent = "  ";
    }

    void operator()(const Table& table) const
    {
        setApart();
        printTable(table, indent);
    }

    void operator()(const Bullets& bullets) const
    {
        setApart();
        printBullets(bullets.items);
    }

    void operator()(const Facts& facts) const
    {
        for (const auto& [label, value] : facts.facts) {
            printWrapped(indent + label + "  ", value.text);
            printParagraph(indent + "  ", value.note);
        }
    }

    void operator()(const Listing& listing) const
    {
        for (const QString& line : listing.lines)
            printLine(indent + "   " + line);
    }

    void operator()(const Paragraph& paragraph) const { printParagraph(indent, paragraph.text.text); }
    void operator()(const auto& /*forPages*/) const {}
};

} // namespace

void printDocument(const Document& document)
{
    BlockPrinter printer;
    for (const Document::Block& block : document.blocks) {
        std::visit(printer, block);
        printer.isAtTop = false;
    }
}

void printTable(Table table, const QString& indent)
{
    table.fit(Priority::Terminal);
    std::vector<QString> lines(table.rows.size() + 1, indent);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        QStringList texts{table.columns[column].fullTitle()};
        for (const Table::Row& row : table.rows)
            texts << row[column].fullText();
        const qsizetype width = std::ranges::max(texts | std::views::transform(displayWidth));
        for (auto line = lines.begin(); const QString& text : std::as_const(texts)) {
            const QString padding(width - displayWidth(text), u' ');
            *line++ += (table.columns[column].isNumeric ? padding + text : text + padding) + "  ";
        }
    }
    for (QString& line : lines) {
        while (line.endsWith(u' '))
            line.chop(1);
        if (!line.isEmpty())
            printLine(line);
    }
    printParagraph(indent, table.footnotes.join(u' '));
}

void printBullets(const std::vector<Cell>& items)
{
    for (const Cell& item : items) {
        const char* mark = item.tone == Tone::Caution ? "  ! " : "  · ";
        printWrapped(item.tone == Tone::Bad ? "  ✗ " : mark, item.text);
        printParagraph("    → ", item.note);
    }
}

} // namespace lockstep
