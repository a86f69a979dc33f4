#include "models/document/Document.h"

#include "models/document/Cell.h"

#include <algorithm>
#include <utility>

namespace lockstep {

void Document::addHeading(const QString& text, Heading::Level level, std::optional<RunId> run)
{
    if (!text.isEmpty())
        blocks.emplace_back(Heading{text, level, run});
}

void Document::addParagraph(Cell text)
{
    if (!text.text.isEmpty())
        blocks.emplace_back(Paragraph{std::move(text)});
}

void Document::addFacts(std::vector<std::pair<QString, Cell>> facts)
{
    std::erase_if(facts, [](const auto& fact) { return fact.second.text.isEmpty(); });
    if (!facts.empty())
        blocks.emplace_back(Facts{std::move(facts)});
}

void Document::addBullets(std::vector<Cell> items, const QString& topic)
{
    if (items.empty())
        return;
    addHeading(topic);
    blocks.emplace_back(Bullets{std::move(items)});
}

void Document::addTable(Table table, const QString& topic)
{
    table.fit(room);
    const QString footnotes = std::exchange(table.footnotes, {}).join(u' ');
    if (!table.columns.empty() || !footnotes.isEmpty())
        addHeading(topic);
    if (!table.columns.empty())
        blocks.emplace_back(std::move(table));
    addParagraph(dimCell(footnotes));
}

void Document::filterTexts(const TextFilter& filter)
{
    const auto apply = [&](Cell& cell) {
        cell.text = filter(cell.text);
        cell.note = filter(cell.note);
    };
    title = filter(title);
    for (Block& block : blocks) {
        if (auto* heading = std::get_if<Heading>(&block)) {
            heading->text = filter(heading->text);
        } else if (auto* paragraph = std::get_if<Paragraph>(&block)) {
            apply(paragraph->text);
        } else if (auto* bullets = std::get_if<Bullets>(&block)) {
            std::ranges::for_each(bullets->items, apply);
        } else if (auto* table = std::get_if<Table>(&block)) {
            table->filterTexts(filter);
        } else if (auto* facts = std::get_if<Facts>(&block)) {
            for (auto& [label, value] : facts->facts) {
                label = filter(label);
                apply(value);
            }
        }
    }
}

} // namespace lockstep
