#include "models/readers/formats/text/Preview.h"

#include "models/readers/assemble/Health.h"
#include "models/readers/formats/text/ChunkScanner.h"
#include "models/readers/formats/text/RunBuilder.h"
#include "models/sources/LineReader.h"

namespace lockstep {
namespace {

using Use = PreviewSpan::Use;

constexpr std::size_t ShownLines = 300;
constexpr std::size_t LinesOfContext = 3;
constexpr std::size_t ShownBytes = 2000;
constexpr std::size_t Recurrences = 5;

using TemplatesByOffset = std::multimap<std::uint64_t, std::size_t>;

std::size_t firstRecurringOffset(const std::vector<SourceLine>& lines)
{
    std::map<std::string, std::pair<std::size_t, std::size_t>> seen; // first offset and count, by line template
    std::string buffer;
    std::string lineTemplate;
    std::vector<Token> tokens;
    for (const SourceLine& line : lines) {
        lexLine(cleanLine(line.text, buffer), lineTemplate, tokens);
        if (tokens.size() < 2)
            continue;
        auto& [first, count] = seen.try_emplace(lineTemplate, line.position.offset, 0).first->second;
        if (++count == Recurrences)
            return first;
    }
    return 0;
}

void addSpans(PreviewLine& line, const RecordTemplate& recordTemplate, const TemplatePlan& plan)
{
    std::vector<Token> tokens;
    std::string lineTemplate;
    if (!recordTemplate.part.isFromPattern)
        lexLine(line.text, lineTemplate, tokens);
    else if (!matchPattern(*recordTemplate.part.fits.front().rule, line.text, tokens))
        return;
    const auto add = [&](int token, Use use) {
        if (token != LineField::None && static_cast<std::size_t>(token) < tokens.size())
            line.spans.push_back({tokens[token].begin, tokens[token].end, use});
    };
    add(plan.step, Use::Counter);
    add(plan.epoch, Use::Counter);
    for (const Binding& binding : plan.values)
        add(binding.token, useOfMetric(binding.meaning.metric));
    for (const Binding& binding : plan.memory)
        add(binding.token, Use::Memory);
    std::ranges::sort(line.spans, {}, &PreviewSpan::begin);
}

std::vector<NamedNumber> namedNumbersOf(std::string_view line)
{
    std::vector<Token> tokens;
    std::string lineTemplate;
    lexLine(line, lineTemplate, tokens);
    std::vector<NamedNumber> numbers;
    for (const LinePart& part : partsOf(lineTemplate)) {
        for (const LineField& field : part.fields) {
            if (!field.name.empty())
                numbers.push_back({tokens[field.token].begin, tokens[field.token].end, field.name});
        }
    }
    return numbers;
}

std::vector<PreviewLine> shownLines(std::string_view text, std::optional<std::uint64_t> firstRecord)
{
    std::vector<SourceLine> lines = splitLines(text);
    std::erase_if(lines, [](const SourceLine& line) { return line.text.empty(); });
    const auto first = std::ranges::lower_bound(lines, firstRecord ? *firstRecord : firstRecurringOffset(lines), {},
                                                [](const SourceLine& line) { return line.position.offset; });
    const auto index = static_cast<std::size_t>(first - lines.begin());
    std::vector<PreviewLine> shown;
    std::string buffer;
    for (std::size_t i = index - std::min(index, LinesOfContext); i < lines.size() && shown.size() < ShownLines; ++i)
        shown.push_back({lines[i].position.line,
                         std::string(cleanLine(lines[i].text.substr(0, ShownBytes), buffer)),
                         {},
                         lines[i].position.offset});
    for (PreviewLine& line : shown)
        line.numbers = namedNumbersOf(line.text);
    return shown;
}

} // namespace

PreviewSpan::Use useOfMetric(std::string_view metricName)
{
    static const std::map<std::string_view, Use> uses{
        {metric::Loss, Use::Loss},        {metric::StepTimeMs, Use::Time},
        {metric::SamplesPerS, Use::Rate}, {metric::SamplesPerSPerDevice, Use::Rate},
        {metric::TokensPerS, Use::Rate},  {metric::TokensPerSPerDevice, Use::Rate},
        {metric::MemoryMib, Use::Memory}};
    return uses.contains(metricName) ? uses.at(metricName) : Use::Other;
}

TextPreview previewText(const std::string& text, const std::string& dialectJson, std::stop_token stop)
{
    TextPreview preview;
    DialectCatalog catalog = *allDialects();
    try {
        if (!dialectJson.empty())
            catalog = catalog.with(parseDialect(dialectJson, "draft"));
    } catch (const ReadError& error) {
        return {.lines = shownLines(text, std::nullopt), .problem = error.message()};
    }

    MemoryStream stream(text);
    TextScanner scanner(catalog, {});
    const Scan& scan = scanner.read(stream, stop);
    const TemplateStats stats(scan);
    const Plan plan = planReading(scan, stats, dialectJson.empty() ? nullptr : &catalog.dialects.front());
    RunBuilder builder(stats, plan, true);
    TemplatesByOffset taken;
    std::optional<std::uint64_t> firstRecord;
    for (const ScannedChunk& chunk : scan.chunks) {
        builder.add(chunk);
        stats.forEachIn(chunk, [&](const Occurrence& occurrence) {
            const TemplatePlan& use = plan.templates[occurrence.recordTemplate];
            const std::uint64_t offset = chunk.start.offset + occurrence.line.offset;
            if (use.isTraining && !firstRecord)
                firstRecord = offset;
            if (use.isTraining || use.givesStep || use.givesEpoch || !use.values.empty())
                taken.emplace(offset, occurrence.recordTemplate);
        });
    }
    preview.run = builder.snapshot();
    checkHealth(preview.run);

    preview.lines = shownLines(text, firstRecord);
    for (PreviewLine& line : preview.lines) {
        for (auto [entry, end] = taken.equal_range(line.offset); entry != end; ++entry)
            addSpans(line, stats.templates()[entry->second], plan.templates[entry->second]);
    }
    if (plan.dialect)
        preview.builtInDialect = plan.dialect->isBuiltIn ? plan.dialect->name : plan.dialect->base;
    if (plan.mainTemplate) {
        const auto& fields = stats.templates()[*plan.mainTemplate].fields();
        const auto step = std::ranges::find(fields, plan.templates[*plan.mainTemplate].step, &LineField::token);
        preview.stepField = step == fields.end() ? "" : step->name;
        for (const Binding& binding : plan.templates[*plan.mainTemplate].values) {
            if (binding.span != FieldRule::Span::OneStep)
                preview.timeTotalOf = binding.span == FieldRule::Span::Interval ? "interval" : "launch";
        }
        const Series* times = preview.run.series(metric::StepTimeMs);
        const DescribedField* time = plan.choice.fieldFor(metric::StepTimeMs);
        if (times && time && !plan.dialect && times->averaging.kind == Averaging::Kind::IntervalMean)
            preview.timeTotalOf = preview.run.series(time->name) ? "launch" : "interval";
    }
    return preview;
}

} // namespace lockstep
