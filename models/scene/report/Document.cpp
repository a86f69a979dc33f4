#include "models/scene/report/Document.h"

#include "models/text/MessageText.h"

namespace lockstep::report {

bool Table::hasTitles() const
{
    return !std::ranges::all_of(columns, &QString::isEmpty, &Column::title);
}

void Table::dropEmptyColumns()
{
    for (auto column = std::ssize(columns) - 1; column >= 0; --column) {
        const auto isEmpty = [column](const auto& row) { return row[column].text.isEmpty() && !row[column].pageOf; };
        if (!std::ranges::all_of(rows, isEmpty))
            continue;
        columns.erase(columns.begin() + column);
        for (auto& row : rows)
            row.erase(row.begin() + column);
    }
}

void Document::addParagraph(Cell text)
{
    addTable({.columns = {{}}, .rows = {{std::move(text)}}});
}

void Document::addFacts(const std::vector<std::pair<QString, Cell>>& facts)
{
    Table table{.columns = {{}, {}}};
    for (const auto& [label, value] : facts) {
        if (!value.text.isEmpty())
            table.rows.push_back({dim(label), value});
    }
    addTable(std::move(table));
}

void Document::addList(const std::vector<Cell>& items)
{
    Table table{.columns = {{}, {}}};
    for (Cell item : items) {
        const Cell bullet{QStringLiteral("●"), std::exchange(item.tone, std::nullopt), Cell::Weight::Dim};
        table.rows.push_back({bullet, item});
    }
    addTable(std::move(table));
}

void Document::addTable(Table table)
{
    table.dropEmptyColumns();
    if (!table.columns.empty())
        blocks.emplace_back(std::move(table));
}

void Document::rewriteTexts(const std::function<QString(const QString&)>& rewritten)
{
    const auto rewriteCells = [&](std::vector<Cell>& cells) {
        for (Cell& cell : cells) {
            cell.text = rewritten(cell.text);
            cell.detail = rewritten(cell.detail);
        }
    };
    title = rewritten(title);
    for (Block& block : blocks) {
        if (auto* heading = std::get_if<Heading>(&block)) {
            heading->text = rewritten(heading->text);
        } else if (auto* tiles = std::get_if<Tiles>(&block)) {
            rewriteCells(tiles->tiles);
        } else if (auto* table = std::get_if<Table>(&block)) {
            for (Table::Column& column : table->columns)
                column.title = rewritten(column.title);
            std::ranges::for_each(table->rows, rewriteCells);
        }
    }
}

QString typedText(const std::string& text)
{
    QStringList lines = QString::fromStdString(text).trimmed().split(u'\n');
    for (QString& line : lines)
        line = printable(line);
    return lines.join(u'\n');
}

} // namespace lockstep::report
