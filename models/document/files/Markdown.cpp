#include "models/document/files/Markdown.h"

#include "models/readers/formats/other/OwnExports.h"
#include "models/text/MessageText.h"
#include "models/text/Phrases.h"

#include <QRegularExpression>

namespace lockstep {
namespace {

QString escaped(const QString& plain)
{
    // An underscore inside a word is plain text, and run names are full of them.
    static const QRegularExpression markup(R"(([\\`*\[\]<>|~&$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])))");
    // GitHub acts on these even when they are escaped; a word joiner, which takes no room, stops it.
    static const QRegularExpression reference(R"((@(?=\w)|#(?=\d)|:(?=//|[a-z_+-]+:)|\bwww(?=\.)))");
    return printable(plain).replace(markup, R"(\\1)").replace(reference, R"(\1&#8288;)");
}

QString markdownRow(const QStringList& cells)
{
    return "| " + cells.join(" | ") + " |\n";
}

/// At the start of a line, a name could begin a heading or a list.
QString escapedLine(const QString& plain)
{
    static const QRegularExpression opening(R"(^(\d*)([#+=.)-]))");
    return escaped(plain).trimmed().replace(opening, R"(\1\\2)");
}

struct MarkdownBlock {
    QString operator()(const Heading& heading) const { return "### " + escaped(heading.text) + '\n'; }
    QString operator()(const Paragraph& paragraph) const { return escapedLine(paragraph.text.text) + '\n'; }
    QString operator()(const Table& table) const { return markdownText(table); }
    QString operator()(const Bullets& bullets) const
    {
        QString text;
        for (const Cell& item : bullets.items)
            text += "- " + escapedLine(joinedSentences({item.text, item.note})) + '\n';
        return text;
    }
    QString operator()(const auto& /*forPages*/) const { return {}; }
};

} // namespace

QString markdownText(const Table& table)
{
    QStringList titles;
    QStringList rules;
    for (const Table::Column& column : table.columns) {
        titles << escaped(column.fullTitle());
        rules << (column.isNumeric ? "---:" : "---");
    }
    QString text = markdownRow(titles) + markdownRow(rules);
    for (const auto& row : table.rows) {
        QStringList cells;
        for (const Cell& entry : row) {
            const QString cell = escaped(entry.fullText());
            cells << (entry.isStrong && !cell.isEmpty() ? "**" + cell + "**" : cell);
        }
        text += markdownRow(cells);
    }
    if (!table.footnotes.isEmpty())
        text += '\n';
    for (const QString& footnote : table.footnotes)
        text += "- " + escaped(footnote) + '\n';
    return text;
}

QString markdownText(const Document& document)
{
    QStringList blocks{QStringLiteral("<!--%1-->\n").arg(OwnComment)};
    for (const Document::Block& block : document.blocks)
        blocks << std::visit(MarkdownBlock(), block);
    blocks.removeAll(QString());
    return blocks.join(u'\n');
}

} // namespace lockstep
