#include "models/readers/formats/table/TablePreview.h"

#include "models/readers/formats/table/ColumnDialect.h"
#include "models/readers/formats/table/TableReader.h"
#include "models/readers/records/Cells.h"
#include "models/sources/LineReader.h"

#include <algorithm>

namespace lockstep {
namespace {

/// The first rows, with each number named by its column.
std::vector<PreviewLine> previewRows(std::string_view text, const TableShape& shape)
{
    constexpr std::size_t MostRows = 300;
    constexpr std::size_t MostBytes = 2000;
    std::vector<PreviewLine> rows;
    std::vector<std::string_view> cells;
    for (Position position{.line = 1}; !text.empty() && rows.size() < MostRows;) {
        const SourceLine line = takeLine(text, position);
        PreviewLine& row =
            rows.emplace_back(PreviewLine{line.position.line, std::string(line.text.substr(0, MostBytes))});
        if (line.position.offset < shape.dataOffset || isFillerRow(row.text))
            continue;
        splitCells(row.text, shape.delimiter, cells);
        for (std::size_t column = 0; column < std::min(cells.size(), shape.columns.size()); ++column) {
            if (cells[column].empty() || shape.columns[column].isText)
                continue;
            const auto begin = static_cast<std::size_t>(cells[column].data() - row.text.data());
            row.numbers.push_back({begin, begin + cells[column].size(), shape.columns[column].name});
        }
    }
    return rows;
}

std::string stepColumnOf(const TableShape& shape)
{
    std::string best;
    int bestScore = -1;
    for (const TableColumn& column : shape.columns) {
        FieldMeaning meaning = meaningOf(column.name);
        if (const auto& own = shape.ownLayout; own && own->fields.contains(normalName(column.name)))
            meaning = own->fields.at(normalName(column.name)).meaning.value_or(meaning);
        if (meaning.role == FieldMeaning::Role::Counter && meaning.score > bestScore) {
            best = column.name;
            bestScore = meaning.score;
        }
    }
    return best;
}

} // namespace

FieldCensus takeCensus(std::string_view text, const TableShape& shape)
{
    FieldCensus census{.isOfTable = true};
    const std::vector<PreviewLine> rows = previewRows(text, shape);
    for (const TableColumn& column : shape.columns) {
        if (column.isText || normalName(column.name).empty())
            continue;
        FieldCensus::Field& field =
            census.fields.emplace_back(FieldCensus::Field{.name = column.name, .unit = column.unit});
        for (auto row = rows.begin(); row != rows.end() && field.example.empty(); ++row) {
            const auto number = std::ranges::find(row->numbers, column.name, &NamedNumber::name);
            if (number != row->numbers.end())
                field.example = row->text.substr(number->begin, number->end - number->begin);
        }
    }
    return census;
}

TextPreview previewTable(const std::string& text, TableShape shape, const std::string& dialectJson)
{
    TextPreview preview{.lines = previewRows(text, shape)};
    try {
        if (!dialectJson.empty())
            applyFirstFitting({parseDialect(dialectJson, "draft")}, shape);
        MemoryStream stream(text);
        if (Reading reading = readTable(stream, shape); !reading.runs.empty())
            preview.run = std::move(reading.runs.front());
    } catch (const ReadError& error) {
        preview.problem = error.message();
    }
    preview.stepField = preview.run.metrics.empty() ? std::string() : stepColumnOf(shape);

    std::map<std::string, PreviewSpan::Use> uses{{preview.stepField, PreviewSpan::Use::Counter}};
    for (const auto& [name, series] : preview.run.metrics)
        uses.try_emplace(series.sourceKey, useOfMetric(name));
    for (PreviewLine& row : preview.lines) {
        for (const NamedNumber& number : row.numbers) {
            if (uses.contains(number.name))
                row.spans.push_back({number.begin, number.end, uses.at(number.name)});
        }
    }
    return preview;
}

} // namespace lockstep
