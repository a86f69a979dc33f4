#include "models/readers/formats/serving/ServingReader.h"

#include "models/readers/folders/FileNames.h"
#include "models/readers/formats/serving/ServingRecord.h"
#include "models/sources/Encoding.h"
#include "models/sources/LineReader.h"
#include "models/sources/OpenSource.h"

#include <re2/re2.h>

namespace lockstep {
namespace {

bool has(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

bool isJson(std::string_view head)
{
    static const RE2 start(R"(^\s*(?:\[\s*)?\{\s*")");
    return RE2::PartialMatch(re2::StringPiece(head.data(), head.size()), start);
}

void take(Found& found, const ServingRecords& read)
{
    constexpr std::size_t MostBadLines = 20;
    found = {found.source, found.path};
    for (const ServingRecord& record : read.records) {
        Serving& result = found.serving.emplace_back(servingOf(record, found.source.displayPath()));
        result.sources = {found.source};
        if (read.records.size() > 1)
            result.name = stemOf(namingPath(found.path)) + '#' + std::to_string(found.serving.size());
        for (const Position& position : std::span(read.badLines).first(std::min(MostBadLines, read.badLines.size())))
            result.findings.push_back({Message("bad-record/serving"), Severity::Warning, {}, position});
    }
    if (found.serving.empty())
        found.reason =
            Message("not-a-log/serving").with("line", read.badLines.empty() ? 1 : read.badLines.front().line);
}

} // namespace

bool isSavedServing(std::string_view head)
{
    if (isJson(head))
        return has(head, "\"output_throughput\"") && has(head, "\"completed\"") && has(head, "\"total_input_tokens\"");
    const std::string_view titles = head.substr(0, head.find('\n'));
    return (has(titles, ",output_throughput") && has(titles, "completed,")) || has(titles, ",throughput(out tok/s)");
}

void readSavedServing(Found& found, ByteStream& text, std::string_view head)
{
    take(found, isJson(head) ? readJsonResults(text) : readCsvResults(text));
}

void findPrintedServing(Found& found, std::string_view head, const std::stop_token& stop)
{
    static const RE2 title("= (?:Serving Benchmark Result|Profile Throughput|Profile Pipeline API) =");
    static const RE2 engine("(?i)vllm|sglang|lmdeploy|turbomind|num_prompts|request rate");
    const auto trains = [](const Run& run) { return run.series(metric::Loss) != nullptr; };
    if (std::ranges::any_of(found.runs, trains) || isJson(head) || isNamedLikeConfig(found.path))
        return;
    const re2::StringPiece sample(head.data(), head.size());
    const bool isWhole = head.size() < TextSampleBytes;
    // Reading an archive's member again means reading all that lies before it.
    const bool isCheap = found.source.members.empty() && found.runs.empty();
    if (!RE2::PartialMatch(sample, title) && (isWhole || !(isCheap || RE2::PartialMatch(sample, engine))))
        return;
    const std::unique_ptr<ByteStream> text =
        isWhole ? std::make_unique<MemoryStream>(std::string(head)) : openText(found.source, stop);
    try {
        if (const ServingRecords read = readPrintedResults(*text); !read.records.empty())
            take(found, read);
    } catch (const ReadError&) {
        // Damage has been met and told by the first reading.
        if (stop.stop_requested())
            throw;
    }
}

} // namespace lockstep
