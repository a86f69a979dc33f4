#include "models/readers/folders/Content.h"

#include "models/readers/assemble/Health.h"
#include "models/readers/exports/OwnExports.h"
#include "models/readers/folders/FileNames.h"
#include "models/readers/folders/ProfilesBeside.h"
#include "models/readers/follow/GrowingLog.h"
#include "models/readers/follow/GrowingRecords.h"
#include "models/readers/formats/config/ConfigFiles.h"
#include "models/readers/formats/events/EventReader.h"
#include "models/readers/formats/json/JsonReader.h"
#include "models/readers/formats/kernels/KernelWatch.h"
#include "models/readers/formats/outputs/FieldNames.h"
#include "models/readers/formats/outputs/OutputReader.h"
#include "models/readers/formats/serving/ServingReader.h"
#include "models/readers/formats/table/TableReader.h"
#include "models/readers/formats/text/TextReader.h"
#include "models/readers/formats/workbook/Workbook.h"
#include "models/sources/Encoding.h"
#include "models/sources/Limits.h"
#include "models/sources/LineReader.h"
#include "models/sources/OpenSource.h"

#include <re2/re2.h>

#include <algorithm>

namespace lockstep {
namespace {

// Files that users keep beside their logs, and that deserve a truer reason than "no steps".
std::optional<Message> otherContent(std::string_view head)
{
    static const RE2 answers(
        R"re("(?:custom_id|generated_text|finish_reason|output_token_logprobs)"\s*:|Response\(text=)re");
    static const RE2 profile(R"(gpukernsum|cuda_gpu_kern_sum|CUDA Kernel Statistics|Total Time \(ns\))");
    const re2::StringPiece text(head.data(), head.size());
    if (head.starts_with("version https://git-lfs"))
        return Message("unreadable/lfs-pointer");
    if (RE2::PartialMatch(text, answers))
        return Message("not-a-log/no-answers");
    if (RE2::PartialMatch(text, profile))
        return Message("not-a-log/profile");
    return std::nullopt;
}

// Only the name can tell that text follows.
bool isHoleOfLog(const Found& found, std::string_view head, const ContentOptions& options)
{
    return head.find_first_not_of('\0') == std::string_view::npos && (options.isNamed || isNamedLikeLog(found.path));
}

Message binaryContent(std::string_view head)
{
    if (head.starts_with("Rar!"))
        return Message("unreadable/rar");
    if (head.starts_with("\xD0\xCF\x11\xE0"))
        return Message("unreadable/old-office");
    return Message("not-a-log/binary");
}

bool isPicture(std::string_view head)
{
    return head.starts_with("\x89PNG") || head.starts_with("%PDF-");
}

// The shell empties the file that a command's output goes to before the command reads its folder.
bool takesOwnOutput(const Source& source)
{
    std::error_code absent;
    return std::filesystem::equivalent(source.path, "/dev/stdout", absent)
           || std::filesystem::equivalent(source.path, "/dev/stderr", absent);
}

void noteWhatItShows(Found& found, std::string_view head)
{
    if (!found.gaveItem()) {
        found.signs = jobSignsOf(head);
        found.isProse = isProse(head);
    }
    const std::string& id = found.reason.id();
    if (found.fragment || id == "not-a-log/settings" || (!found.runs.empty() && !found.mayHoldAnswers))
        return;
    const JsonValue record = firstRecordOf(head);
    for (const JsonValue& field : record.items) {
        found.fields.push_back(field.key);
        found.hasWordyFields = found.hasWordyFields || couldBeReply(field) || isInputField(field);
    }
    // One number may be a label; two may be a step and a loss.
    const auto isNumber = [](const JsonValue& field) { return field.asNumber().has_value(); };
    found.hasWordyFields = found.hasWordyFields && std::ranges::count_if(record.items, isNumber) < 2;
    std::ranges::sort(found.fields);
    const bool isUnread = id == "not-a-log/fields" || id == "not-a-log/json" || id == "not-a-log/no-answers";
    if (isUnread && std::ranges::any_of(found.fields, isQuestionField) && !namesASide(found.path)
        && std::ranges::none_of(record.items, couldBeReply))
        found.reason = Message("not-a-log/prompts");
}

void take(Found& found, Reading reading)
{
    found.runs = std::move(reading.runs);
    found.settings = std::move(reading.settings);
    found.reason = std::move(reading.whyNoRuns);
    std::ranges::for_each(found.runs, checkHealth);
}

void readRecords(Found& found, std::unique_ptr<RecordReader> reader, ByteStream& bytes, GrowingRecords::Coding coding,
                 const ContentOptions& options)
{
    take(found, reader->readOn(bytes));
    if (options.growing && !found.runs.empty())
        *options.growing = std::make_unique<GrowingRecords>(std::move(reader), coding);
}

void readSettings(Found& found, ByteStream& stream)
{
    found.reason = Message("not-a-log/settings");
    const std::string extension = extensionOf(found.path);
    std::string text(limit::ConfigBytes, 0);
    text.resize(readFully(stream, text));
    if (text.size() == limit::ConfigBytes)
        found.reason = Message("limit/size").with("mib", limit::ConfigBytes / limit::Mebibyte);
    else if (extension == "yaml" || extension == "yml")
        found.settings = yamlSettings(text);
    else if (isScript(found.path))
        found.settings = scriptSettings(text);
    else
        found.settings = listedSettings(text);
}

void readLog(Found& found, ByteStream& text, const ContentOptions& options)
{
    auto growing = options.growing ? std::make_unique<GrowingLog>(options.dialect) : nullptr;
    TextResult result = growing
                            ? growing->readFirst(text, options.stop)
                            : readText(text, {.dialect = options.dialect, .catalog = options.catalog}, options.stop);
    if (growing)
        *options.growing = std::move(growing);
    if (result.isTrainingLog) {
        found.runs.push_back(std::move(result.run));
    } else if (found.reason.id().empty()) {
        found.fragment = std::move(result.run);
        found.reason = Message("not-a-log/text");
    }
}

// A summary's own columns, or a benchmark's iterations before it, don't make a training run.
void takeKernels(Found& found, KernelSummary summary)
{
    if (summary.kernels.empty())
        return;
    const auto trains = [](const Run& run) { return run.series(metric::Loss) || run.series(metric::StepTimeMs); };
    if (std::ranges::any_of(found.runs, trains))
        addProfile(found.runs.back(), found.source, std::move(summary));
    else
        found = {found.source, found.path, {}, {}, {}, Message("not-a-log/profile"), false, std::move(summary)};
}

void readAnyText(Found& found, const std::shared_ptr<ByteStream>& bytes, bool hasHole, const ContentOptions& options)
{
    const auto watch = std::make_shared<KernelWatch>(decodeText(bytes));
    PeekStream text(watch);
    const std::string head(text.peek(TextSampleBytes));
    if (isSavedServing(head))
        return readSavedServing(found, text, head);
    const auto mlflow = mlflowPath(found.path);
    // A dialect is for the logs in a folder, not for the tables and settings beside them.
    const std::string extension = extensionOf(found.path);
    const bool mayBeStructured =
        options.dialect.empty() || (!options.isNamed && (extension.starts_with("json") || extension == "csv"));
    if (trimmed(head).empty() && head.size() < TextSampleBytes) {
        found.reason = Message("not-a-log/empty");
    } else if (isNamedLikeConfig(found.path) && !isMostlyLog(head)) {
        readSettings(found, text);
    } else if (mlflow && mlflow->section != "metrics" && trimmed(head).find('\n') == std::string_view::npos) {
        found.settings = {{mlflow->key, std::string(trimmed(head)), 1}};
        found.reason = Message("not-a-log/settings");
    } else if (mayBeStructured && looksLikeJson(head)) {
        if (auto lines = jsonLinesReader(head))
            readRecords(found, std::move(lines), text, GrowingRecords::Coding::Text, options);
        else
            take(found, readJson(text, head, found.path));
    } else if (const auto table = mayBeStructured ? tableShapeOf(text, found.path) : std::nullopt) {
        // Its first row may be the tail of one.
        if (hasHole && table->dataOffset == 0)
            throw ReadError(Message("unreadable/emptied-table"));
        readRecords(found, tableReader(*table), text, GrowingRecords::Coding::Text, options);
    } else {
        readLog(found, text, options);
    }
    const auto hasLoss = [](const Run& run) { return run.series(metric::Loss) != nullptr; };
    const auto other = std::ranges::any_of(found.runs, hasLoss) ? std::nullopt : otherContent(head);
    // A log's lines can be wrapped in JSON or set in columns, as `docker logs` and pipe-separated loggers do.
    const bool triedStructure = found.reason.id() == "not-a-log/fields" || found.reason.id() == "not-a-log/no-values";
    if (found.runs.empty() && triedStructure && !other && head.find("loss") != std::string::npos
        && (options.isNamed || extension == "log"))
        readLog(found, *openText(found.source, options.stop),
                {.dialect = options.dialect, .stop = options.stop, .catalog = options.catalog});
    if (other && std::ranges::none_of(found.runs, hasLoss))
        found = {found.source, found.path, {}, {}, {}, *other};
    // Notes may quote a step or an error.
    const auto isQuoted = [](const Run& run) { return run.format != "csv" && run.format != "json"; };
    if (!options.isNamed && isNamedLikeDocument(found.path) && std::ranges::any_of(found.runs, isQuoted)
        && head.size() < TextSampleBytes && !isMostlyLog(head))
        found = {found.source, found.path, {}, {}, {}, Message("not-a-log/document")};
    takeKernels(found, watch->finish());
    findPrintedServing(found, head, options.stop);
}

void readTextFile(Found& found, const std::shared_ptr<SalvageStream>& bytes, std::string_view head,
                  const ContentOptions& options)
{
    const bool hasHole = startsWithHole(head);
    const std::string text = decodedHead(head);
    readOutputsOrTraining(found, bytes, text, head.size() >= TextSampleBytes, options,
                          [&](const auto& stream) { readAnyText(found, stream, hasHole, options); });
    noteWhatItShows(found, text);
}

} // namespace

bool isWorkbook(std::string_view path, PeekStream& bytes)
{
    const std::string extension = extensionOf(path);
    return bytes.peek(2) == "PK" && (extension == "xlsx" || extension == "xlsm");
}

bool isReadAsTable(const Source& source)
{
    const std::string path = fullPath(source);
    PeekStream bytes(openBytes(source));
    if (isWorkbook(path, bytes) || looksLikeEvents(bytes.peek(TextSampleBytes)))
        return true;
    PeekStream text(openText(source));
    const std::string head(text.peek(TextSampleBytes));
    if (!looksLikeJson(head))
        return tableShapeOf(text, path).has_value();
    // JSON without series may be a log's lines in a wrapping.
    MemoryStream sample(head);
    return extensionOf(path).starts_with("json") || !readJson(sample, head, path).runs.empty();
}

void readContent(Found& found, const std::shared_ptr<PeekStream>& bytes, const ContentOptions& options)
{
    const bool isSheets = isWorkbook(found.path, *bytes);
    const std::string_view head = bytes->peek(TextSampleBytes);
    const auto salvaged = std::make_shared<SalvageStream>(bytes);
    if (isOwnExport(head) || (head.empty() && takesOwnOutput(found.source)))
        found.reason = Message("not-a-log/own-export");
    else if (head.empty())
        found.reason = Message("not-a-log/empty");
    else if (isPicture(head))
        found.reason = Message("not-a-log/picture");
    else if (isSheets)
        take(found, readWorkbook(bytes, options.budget));
    else if (looksLikeEvents(head))
        readRecords(found, eventReader(options.growing != nullptr), *salvaged, GrowingRecords::Coding::Binary, options);
    else if (looksLikeText(head) || isHoleOfLog(found, head, options))
        readTextFile(found, salvaged, head, options);
    else
        found.reason = binaryContent(head);

    if (const auto& damage = salvaged->damage(); damage && !found.outputs) {
        if (found.runs.empty() && found.serving.empty())
            throw ReadError(*damage);
        const auto warn = [](ItemInfo& item) {
            item.findings.push_back({Message("bad-record/damaged-file"), Severity::Warning});
        };
        std::ranges::for_each(found.runs, warn);
        std::ranges::for_each(found.serving, warn);
    }
}

} // namespace lockstep
