#include "models/readers/formats/outputs/OutputReader.h"

#include "models/readers/folders/FileNames.h"
#include "models/readers/follow/GrowingReader.h"
#include "models/readers/formats/outputs/FieldNames.h"
#include "models/readers/formats/outputs/OutputLayouts.h"
#include "models/sources/ByteScan.h"
#include "models/sources/Encoding.h"
#include "models/sources/Limits.h"
#include "models/sources/LineReader.h"
#include "models/sources/OpenSource.h"

#include <re2/re2.h>

#include <algorithm>

namespace lockstep {
namespace {

enum class Layout { Log, Lines, Documents, Table };

struct Guess {
    Layout layout = Layout::Log;
    OutputTable table;
    bool isLoneObject = false; ///< as a file of settings is, which may well have an `output`
    bool isOfEngine = false;
};

bool matches(std::string_view text, const RE2& pattern)
{
    return RE2::PartialMatch(re2::StringPiece(text.data(), text.size()), pattern);
}

bool hasEngineAnswers(std::string_view text)
{
    static const RE2 form(
        R"(Response\(\s*text=|[\r\n]generate_token_len=\d|)"
        R"(["'](?:meta_info["']\s*:\s*\{|generated_text["']\s*:|choices["']\s*:\s*\[\s*\{|custom_id["']\s*:))");
    // Every file's head comes here, and a plain search rules out most of them far sooner.
    const auto has = [&](std::string_view part) { return findText(text, part) != std::string_view::npos; };
    return (has("Response(") || has("_token_len=") || has("\":") || has("':")) && matches(text, form);
}

std::optional<Guess> guessJson(std::string_view head, const std::string& extension)
{
    static const RE2 answer(
        R"(["'](?:text|outputs?|responses?|output_text|completion|generation|predict(?:ion)?)["']\s*:)"
        R"(|["']model_(?:output|response|answer)["']\s*:)"
        R"(|"finish_reason"\s*:)");
    static const RE2 logger(R"re("(?:level|levelname|severity|record|stream)"\s*:\s*["{])re");
    static const RE2 documents(
        R"(^\s*(?:(?:#|//|```)[^\n]*\n\s*)*(?:\[\s*[\[{]\s*[\[{"]|\{\s*[\r\n]\s*"|\{[^\r\n]*[,\[{]\s*[\r\n][ \t]+["{]))");
    static const RE2 failure(R"(["']error["']\s*:\s*["'{])");
    static const RE2 asked(R"(["'](?:prompt|messages|question|query|(?:prompt|question|task)_id)["']\s*:)");
    const bool isEngine = hasEngineAnswers(head);
    const bool isPlain = matches(head, answer) || (matches(head, failure) && matches(head, asked));
    if (!isEngine && (!isPlain || matches(head, logger)))
        return {};
    const bool isOneLine = head.size() >= TextSampleBytes / 2 && head.find('\n') == std::string_view::npos;
    return Guess{.layout =
                     matches(head, documents) || (isOneLine && extension == "json") ? Layout::Documents : Layout::Lines,
                 .isLoneObject = extension == "json" && trimmed(head).starts_with('{'),
                 .isOfEngine = isEngine};
}

std::optional<Guess> guessLayout(std::string_view head, const std::string& path)
{
    static const RE2 json(R"(^\s*(?:(?:#|//|```)[^\n]*\n\s*)*(?:\[\s*)*\{\s*["'])");
    const std::string extension = extensionOf(path);
    if (matches(head, json) || extension.starts_with("json") || extension == "ndjson")
        return guessJson(head, extension);
    if (const auto table = findOutputTable(head, extension == "csv" || extension == "tsv"))
        return Guess{Layout::Table, *table};
    return hasEngineAnswers(head) ? std::optional(Guess{.isOfEngine = true}) : std::nullopt;
}

// A data set has the same fields as plain answers, and may be far too large to keep.
bool isLikeDataset(const Found& found, const std::vector<std::string>& fields)
{
    static const RE2 generated("logprobs|token_ids|finish_reason|predict|generat|^model_");
    const bool isNamedSo = isNamedLikeDataset(found.path)
                           || (isNamedLikeReference(found.path) && isPlainAnswerField(replyFieldAmong(fields)));
    return (found.source.size > limit::DocumentBytes || isNamedSo)
           && std::ranges::none_of(fields, [](const std::string& name) { return matches(name, generated); });
}

std::vector<std::string> fieldsOf(std::string_view head)
{
    JsonValue record = firstRecordOf(head);
    std::vector<std::string> names;
    names.reserve(record.items.size());
    for (JsonValue& field : record.items)
        names.push_back(std::move(field.key));
    return names;
}

// Data sets keep their expected answers under these names, and two copies of those would always agree.
std::optional<std::string> doubtfulAnswerField(const Found& found, std::string_view head)
{
    static const RE2 field(R"re((?i)["'](answers?|reply|回答|答案|回复)["']\s*:)re");
    // Summaries have results too, but nothing that was asked.
    static const RE2 result(R"re((?i)["'](result|输出)["']\s*:)re");
    static const RE2 asked(R"re((?i)["'](?:prompt|instruction|messages|input|question|query|问题|输入)["']\s*:)re");
    std::string name;
    const auto finds = [&](const RE2& pattern) {
        return RE2::PartialMatch(re2::StringPiece(head.data(), head.size()), pattern, &name);
    };
    if (extensionOf(found.path).find("json") != std::string::npos
        && (finds(field) || (matches(head, asked) && finds(result))))
        return name;
    return {};
}

bool isInBundle(const Found& found)
{
    return found.source.path.extension() == ".lockstep";
}

struct Attempted {
    std::optional<OutputFile> set;
    bool sawTraining = false;
};

Attempted readAs(const Guess& guess, const std::shared_ptr<SalvageStream>& bytes, bool stopAtTraining)
{
    if (stopAtTraining && guess.table.hasTrainingColumn)
        return {.sawTraining = true};
    ReplyRecords records;
    const auto text = decodeText(bytes);
    if (guess.layout == Layout::Table)
        readOutputTable(*text, guess.table, records);
    else if (guess.layout == Layout::Documents)
        readOutputDocuments(*text, stopAtTraining, records);
    else
        readOutputLines(*text, guess.layout == Layout::Log, stopAtTraining, records);
    if (stopAtTraining && records.sawTraining)
        return {.sawTraining = true};
    if (bytes->damage())
        records.builder.lose(Message("bad-record/damaged-file"), {});

    const bool isEngine = !records.engine().empty();
    const std::string plainFormat = guess.layout == Layout::Table ? "csv" : "json";
    OutputFile set = std::move(records.builder).finish(isEngine ? records.engine() : plainFormat);
    const OutputSet& outputs = *set.outputs;
    const bool maySetUp = guess.isLoneObject && outputs.responses.size() == 1
                          && outputs.prompts.front().text.find_first_of(" ?\xE3\xEF") == std::string::npos
                          && outputs.answers.front().text.find(' ') == std::string::npos;
    if (isEngine || (records.arePlausible() && !maySetUp))
        return {std::move(set)};
    return {};
}

// Test scripts number their requests with `step` too, so steps alone don't make a file a training run.
bool answersPromptsInsteadOfTraining(const OutputFile& set, const std::vector<Run>& runs)
{
    const auto isAsked = [](const OutputPrompt& prompt) { return !prompt.text.empty() || !prompt.id.empty(); };
    const auto learns = [](const Run& run) {
        static const RE2 name("(?i)reward|accuracy|grad_norm|learning_rate|(?:^|[/_])(?:lr|acc)$");
        return std::ranges::any_of(run.metrics, [](const auto& entry) { return matches(entry.first, name); });
    };
    return std::ranges::any_of(set.outputs->prompts, isAsked) && std::ranges::none_of(runs, learns);
}

/// Looks for answers in what passes through. Reading an archive's member again would unpack all that lies before it.
class AnswerWatch final : public ByteStream {
public:
    explicit AnswerWatch(std::shared_ptr<ByteStream> input)
        : m_input(std::move(input))
    {
    }

    std::size_t read(std::span<char> buffer) override
    {
        constexpr std::size_t Overlap = 64;
        const std::size_t count = m_input->read(buffer);
        if (!m_sawAnswers) {
            m_text.erase(0, m_text.size() - std::min(m_text.size(), Overlap)).append(buffer.data(), count);
            if (m_text.find('\0') != std::string::npos)
                std::erase(m_text, '\0'); // UTF-16
            m_sawAnswers = hasEngineAnswers(m_text);
        }
        return count;
    }

    bool sawAnswers() const { return m_sawAnswers; }

private:
    std::shared_ptr<ByteStream> m_input;
    std::string m_text;
    bool m_sawAnswers = false;
};

bool hasAnswersAnywhere(ByteStream& text)
{
    constexpr std::size_t Overlap = 64;
    std::string buffer(std::size_t{1} << 18, ' ');
    while (const std::size_t count = text.read(std::span(buffer).subspan(Overlap))) {
        if (hasEngineAnswers(std::string_view(buffer).substr(0, Overlap + count)))
            return true;
        std::copy_n(buffer.begin() + count, Overlap, buffer.begin());
    }
    return false;
}

} // namespace

void takeAnswers(Found& found, OutputFile answers)
{
    found = {.source = found.source, .path = found.path, .reason = Message("not-a-log/inference")};
    found.outputs = std::move(answers);
    found.outputs->sources = {found.source};
}

std::optional<OutputFile> readAnswers(const Found& found, const std::stop_token& stop)
{
    try {
        const auto guess = guessLayout(readTextHead(found.source, TextSampleBytes), found.path);
        return guess ? readAs(*guess, std::make_shared<SalvageStream>(openBytes(found.source, stop)), false).set
                     : std::nullopt;
    } catch (const ReadError&) {
        return {};
    }
}

void readOutputsOrTraining(Found& found, const std::shared_ptr<SalvageStream>& bytes, std::string_view text,
                           bool isLong, const ContentOptions& options,
                           const std::function<void(const std::shared_ptr<ByteStream>&)>& readTraining)
{
    if (isNamedLikeConfig(found.path) || (options.isNamed && !options.dialect.empty()))
        return readTraining(bytes);
    const auto again = [&] { return std::make_shared<SalvageStream>(openBytes(found.source, options.stop)); };
    const auto guess = guessLayout(text, found.path);
    if (guess && !guess->isOfEngine && !isInBundle(found)) {
        const std::vector<std::string> fields = fieldsOf(text);
        if (isNamedLikePrompts(found.path) && replyFieldAmong(fields) == "text"
            && std::ranges::none_of(fields, isQuestionField)) {
            found.reason = Message("not-a-log/prompts");
            return;
        }
        if (!options.isNamed && isLikeDataset(found, fields)) {
            readTraining(bytes);
            found.mayHoldAnswers = !replyFieldAmong(fields).empty();
            if (found.runs.empty())
                found.reason = Message("not-a-log/dataset");
            return;
        }
    }
    Attempted attempt = guess ? readAs(*guess, bytes, true) : Attempted();
    if (!attempt.set) {
        const bool isCheapToReread = found.source.members.empty() || isInBundle(found);
        const auto watch = std::make_shared<AnswerWatch>(bytes);
        if (guess || isCheapToReread)
            readTraining(guess ? again() : bytes);
        else
            readTraining(watch);
        found.mayHoldAnswers = attempt.sawTraining && !found.runs.empty() && guess->layout != Layout::Log;
        const auto trains = [](const Run& run) { return run.series(metric::Loss) || run.series(metric::StepTimeMs); };
        if (std::ranges::any_of(found.runs, trains) || !found.serving.empty())
            return;
        const bool isLog = found.fragment || !found.runs.empty();
        if (attempt.sawTraining
            || (!guess && isLong && isLog
                && (isCheapToReread ? hasAnswersAnywhere(*decodeText(again())) : watch->sawAnswers())))
            attempt = readAs(guess.value_or(Guess()), again(), false);
        if (attempt.set && guess && !guess->isOfEngine && !found.runs.empty()
            && !answersPromptsInsteadOfTraining(*attempt.set, found.runs))
            return;
    }
    if (attempt.set) {
        // The reader of a first try would take further lines for a run's.
        if (options.growing)
            options.growing->reset();
        takeAnswers(found, std::move(*attempt.set));
    } else if (const auto field = found.runs.empty() ? doubtfulAnswerField(found, text) : std::nullopt;
               field && (options.isNamed || !isNamedLikeDataset(found.path))) {
        found.reason = Message("not-a-log/doubtful-answers").with("field", *field);
    }
}

} // namespace lockstep
