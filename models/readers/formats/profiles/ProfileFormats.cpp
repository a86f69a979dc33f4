#include "models/readers/formats/profiles/ProfileFormats.h"

#include "models/readers/formats/FileNames.h"
#include "models/readers/formats/profiles/ProfileReaders.h"
#include "models/sources/Limits.h"

#include <re2/re2.h>

#include <fstream>

namespace lockstep {
namespace {

constexpr std::string_view SqliteMagic = "SQLite format 3";

/// Its other tables repeat the kernels in sums, and would be taken for logs.
bool isAscendByProduct(std::string_view path)
{
    static const RE2 read(R"((?:/ASCEND_PROFILER_OUTPUT/(?:kernel_details|trace_view|ascend_\w+_profiler)[^/]*)$)");
    static const RE2 readOfMsprof(R"(/(?:op_summary[^/]*\.csv|msprof_\d+\.(?:json|db))[^/]*$)");
    const std::string_view folder = ascendFolderOf(path);
    return !folder.empty() && !RE2::PartialMatch(path, nameOf(folder).starts_with("PROF_") ? readOfMsprof : read);
}

/// The list of a database's tables may lie anywhere in it, so the head can only hint.
bool looksLikeProfileDatabase(std::string_view head, std::string_view path)
{
    static const RE2 tables("StringIds|CUPTI_ACTIVITY|STRING_IDS|COMPUTE_TASK_INFO", RE2::Latin1);
    return head.starts_with(SqliteMagic)
           && (RE2::PartialMatch(head, tables) || extensionOf(path) == "sqlite" || !ascendFolderOf(path).empty());
}

/// One that lies on disk as it is needs no memory, however large it is.
Database openDatabase(const Source& source, ByteStream& bytes)
{
    std::string start(SqliteMagic.size(), '\0');
    std::error_code absent;
    if (source.members.empty() && !source.pastedText && std::filesystem::is_regular_file(source.path, absent))
        std::ifstream(source.path, std::ios::binary).read(start.data(), std::ssize(start));
    return start == SqliteMagic ? Database(source.path) : Database(readAll(bytes, limit::DatabaseBytes));
}

Contents contentsOfProfile(const std::function<std::optional<Recording>()>& read)
{
    try {
        std::optional<Recording> recording = read();
        if (!recording)
            return {.skip = {Skip::Other, Message("not-a-log/database")}};
        if (recording->devices.empty() && recording->hostSteps.empty()) {
            return {.skip = recording->isCut ? SkipReason{Skip::BrokenProfile, Message("unreadable/cut-profile")}
                                             : SkipReason{Skip::Profile, Message("not-a-log/empty-profile")}};
        }
        return {.skip = {Skip::Profile, Message("not-a-log/stray-profile")},
                .profile = {.recording = std::make_shared<Recording>(std::move(*recording))}};
    } catch (const ReadRefused&) {
        throw;
    } catch (const ReadError& error) {
        return {.skip = {Skip::BrokenProfile, error.message()}};
    }
}

std::string decodedHead(std::string_view head)
{
    return readAll(*decodeText(std::make_shared<MemoryStream>(std::string(head))), limit::RowBytes);
}

template <typename Read>
Match matchProfile(Read read)
{
    return {Score::Certain, [read](ByteStream& bytes) { return contentsOfProfile([&] { return read(bytes); }); }};
}

} // namespace

Match probeProfileText(OpenFile& file)
{
    if (looksLikeTrace(file.text()))
        return matchProfile([](ByteStream& text) { return readTrace(text); });
    return looksLikeAscendTable(file.text()) ? matchProfile(readAscendTable) : Match();
}

Match probeProfileBytes(OpenFile& file)
{
    constexpr std::size_t MagicBytes = 32;
    if (isAscendByProduct(file.path))
        return matchWith(Score::Certain, {.skip = {Skip::Profile, Message("not-a-log/ascend-part")}});
    if (looksLikeStoredRecording(file.head(MagicBytes)))
        return matchProfile(readStoredRecording);
    if (!file.head(MagicBytes).starts_with(SqliteMagic)
        || (!file.options.isNamed && !looksLikeProfileDatabase(file.head(), file.path)))
        return {};
    return matchProfile([&file](ByteStream& bytes) {
        refuseIfUnmerged(file.source);
        Database database = openDatabase(file.source, bytes);
        return readProfileDatabase(database, file.options.stop);
    });
}

std::string_view ascendFolderOf(std::string_view path)
{
    static const RE2 ofFramework(R"(^(.*_ascend_(?:pt|ms))/(?:(?:FRAMEWORK|PROF_[^/]+|logs)/|profiler_\w+\.json$))");
    static const RE2 output(R"(^(.*)/ASCEND_PROFILER_OUTPUT/)");
    static const RE2 ofMsprof(R"(^(.*/PROF_\d+_\d+[^/]*)/)");
    if (path.find("PROF") == std::string_view::npos && path.find("_ascend_") == std::string_view::npos)
        return {};
    std::string folder;
    for (const RE2* pattern : {&output, &ofFramework, &ofMsprof}) {
        if (RE2::PartialMatch(path, *pattern, &folder))
            break;
    }
    return path.substr(0, folder.size());
}

bool isOnlyForViewer(std::string_view path)
{
    return path.ends_with(".nsys-rep") || path.ends_with(".qdrep");
}

bool isProfilersFile(std::string_view head, std::string_view path)
{
    if (isOnlyForViewer(path) || isAscendByProduct(path) || head.starts_with(SqliteMagic))
        return true;
    const std::string text = looksLikeText(head) ? decodedHead(head) : "";
    return looksLikeTrace(text) || looksLikeAscendTable(text);
}

std::string profileWithoutMetadata(std::string_view head, std::string_view path,
                                   const std::shared_ptr<ByteStream>& bytes)
{
    if (isOnlyForViewer(path) || isAscendByProduct(path))
        return {};
    const Contents contents = contentsOfProfile([&]() -> std::optional<Recording> {
        if (!head.starts_with(SqliteMagic))
            return looksLikeTrace(decodedHead(head)) ? readTrace(*decodeText(bytes))
                                                     : readAscendTable(*decodeText(bytes));
        Database database(readAll(*bytes, limit::DatabaseBytes));
        return readProfileDatabase(database);
    });
    return contents.profile.recording ? storedRecording(*contents.profile.recording) : "";
}

} // namespace lockstep
