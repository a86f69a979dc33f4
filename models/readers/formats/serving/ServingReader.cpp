#include "models/readers/formats/serving/ServingReader.h"

#include "models/readers/formats/FileNames.h"
#include "models/readers/formats/serving/ServingRecord.h"
#include "models/run/Ranges.h"

#include <re2/re2.h>

namespace lockstep {
namespace {

bool isJson(std::string_view head)
{
    static const RE2 start(R"(^\s*(?:\[\s*)?\{\s*")");
    return RE2::PartialMatch(head, start);
}

bool isSavedResult(std::string_view head)
{
    if (isJson(head))
        return contains(head, "\"output_throughput\"") && contains(head, "\"completed\"")
               && contains(head, "\"total_input_tokens\"");
    const std::string_view titles = head.substr(0, head.find('\n'));
    return (contains(titles, ",output_throughput") && contains(titles, "completed,"))
           || contains(titles, ",throughput(out tok/s)");
}

} // namespace

Contents contentsOf(const ServingRecords& read, const OpenFile& file)
{
    constexpr std::size_t MostBadLines = 20;
    if (read.records.empty()) {
        const std::uint32_t line = read.badLines.empty() ? 1 : read.badLines.front().line;
        return {.skip = {Skip::BrokenServing, Message("not-a-log/serving").with("line", line)}};
    }
    Contents contents;
    for (const ServingRecord& record : read.records) {
        const auto result = std::make_shared<Serving>(servingOf(record, file.source.displayPath()));
        result->sources = {file.source};
        if (read.records.size() > 1)
            result->name = stemOf(namingPath(file.path)) + '#' + std::to_string(contents.items.size() + 1);
        for (const Position& position : std::span(read.badLines).first(std::min(MostBadLines, read.badLines.size())))
            result->findings.push_back(badRecord(Message("bad-record/serving"), position));
        contents.items.emplace_back(result);
    }
    return contents;
}

Match probeServing(OpenFile& file)
{
    const auto read = [&file](ByteStream& text) {
        return contentsOf(isJson(file.text()) ? readJsonResults(text) : readCsvResults(text), file);
    };
    if (isSavedResult(file.text()))
        return {Score::Certain, read};
    return {.blocks = isJson(file.text()) || isNamedLikeConfig(file.path) ? nullptr : printedResultsReader(file)};
}

} // namespace lockstep
