#include "models/sources/Files.h"

#include "models/run/Characters.h"

#include <re2/re2.h>

#include <QDirIterator>
#include <QFile>

#include <cerrno>
#include <deque>
#include <fstream>
#include <set>

namespace lockstep {
namespace {

namespace fs = std::filesystem;

bool meansMissing(std::error_code error)
{
    return error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory;
}

Message systemProblem(std::error_code error)
{
    if (meansMissing(error))
        return Message("unreadable/missing");
    if (error == std::errc::permission_denied)
        return Message("unreadable/permission");
    return Message("unreadable/system").with("cause", error.message());
}

std::vector<fs::path> childrenOf(const fs::path& folder, std::error_code& error)
{
    std::vector<fs::path> children;
    if (isResource(folder)) {
        for (QDirIterator entry(qtPath(folder)); entry.hasNext();)
            children.push_back(pathFromUtf8(entry.next().toStdString()));
        return children;
    }
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        children.push_back(entry->path());
    std::ranges::sort(children);
    return children;
}

// Takes the leading digits off `text`, and returns them without their leading zeros.
std::string_view takeNumber(std::string_view& text)
{
    std::string_view digits = text.substr(0, std::ranges::find_if_not(text, isDigit) - text.begin());
    text.remove_prefix(digits.size());
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
    return digits;
}

} // namespace

FileStamp stampOf(const Source& source)
{
    return {source.path, source.size, source.modified};
}

QString qtPath(const fs::path& path)
{
    return QString::fromStdString(toUtf8(path));
}

bool isResource(const fs::path& path)
{
    return toUtf8(path).starts_with(":/");
}

bool isFolder(const fs::path& path)
{
    std::error_code ignored;
    return isResource(path) ? QFileInfo(qtPath(path)).isDir() : fs::is_directory(path, ignored);
}

ListedFile describeFile(const fs::path& path)
{
    ListedFile file{.source = {.path = path}};
    if (isResource(path)) {
        const QFileInfo info(qtPath(path));
        file.source.size = static_cast<std::uint64_t>(info.size());
        file.isMissing = !info.exists();
        if (file.isMissing)
            file.problem = Message("unreadable/missing");
        return file;
    }
    std::error_code error;
    if (fs::is_regular_file(path, error)) {
        file.source.modified = fs::last_write_time(path, error);
        const std::uintmax_t size = fs::file_size(path, error);
        file.source.size = error ? 0 : size;
    } else {
        file.problem = Message("not-a-log/special");
        file.isSpecial = !error;
    }
    if (error)
        file.problem = systemProblem(error);
    file.isMissing = meansMissing(error);
    return file;
}

std::vector<ListedFile> listFiles(const fs::path& folder, Depth depth, const std::stop_token& stop,
                                  std::size_t mostEntries)
{
    std::vector<ListedFile> files;
    std::set<fs::path> entered;
    std::size_t seen = 0;
    // Links wait until the real folders are done, so that a run is named after its folder and not after "latest".
    for (std::deque<fs::path> waiting{folder}; !waiting.empty() && !stop.stop_requested();) {
        const fs::path current = std::move(waiting.front());
        waiting.pop_front();
        std::error_code error;
        if (!isResource(current) && !entered.insert(fs::canonical(current, error)).second)
            continue;
        const std::vector<fs::path> children = childrenOf(current, error);
        if (error)
            files.push_back({{.path = current}, systemProblem(error)});
        seen += children.size();
        if (seen > mostEntries)
            return {{{.path = folder}, Message("limit/folder-entries").with("most", mostEntries)}};
        for (const fs::path& child : children) {
            const bool isSubfolder = isFolder(child);
            if (isClutter(toUtf8(child.filename()) + (isSubfolder ? "/" : "")))
                continue;
            if (!isSubfolder)
                files.push_back(describeFile(child));
            else if (depth == Depth::Subfolders)
                waiting.insert(fs::is_symlink(child, error) ? waiting.end() : waiting.begin(), child);
        }
        // Nor may a link lead back up, to the folder's neighbours.
        if (current == folder && !isResource(folder)) {
            for (fs::path above = fs::canonical(folder, error); above.has_relative_path();)
                entered.insert(above = above.parent_path());
        }
    }
    std::ranges::sort(files, naturalLess, [](const ListedFile& file) { return toUtf8(file.source.path); });
    return files;
}

std::vector<ListedFile> filesAt(const fs::path& path, const std::stop_token& stop)
{
    return isFolder(path) ? listFiles(path, Depth::Subfolders, stop) : std::vector{describeFile(path)};
}

bool isClutter(std::string_view relativePath)
{
    static const RE2 ofTools(
        R"((?:^|/)(?:(?:\.[_#~]|~\$)[^/]*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|)"
        R"(\.(?:git|github|hg|svn|dvc|idea|vs|vscode[\w-]*|\w*cache|config|local|v?env|conda|tox|eggs|ssh|nv|triton|)"
        R"(ipynb_checkpoints|snapshots?|zfs|Trash[\w-]*|Spotlight-V100|fseventsd|AppleDouble))(?:/|$))",
        RE2::Latin1);
    // Other hidden files are settings, histories, and copies that are still being written.
    static const RE2 hiddenFile(R"((?:^|/)\.[^/]*$)", RE2::Latin1);
    static const RE2 likeRun(
        R"((?i)(?:\.(?:log|out|err|txt|[ct]sv|jsonl?|xlsx|zip|tar|tgz|7z)(?:\.(?:gz|xz|zst|bz2|\d+))?|workerlog\.\d+|)"
        R"(failed|crashed|(?:exit|return)[-_]?code|status)$)",
        RE2::Latin1);
    return RE2::PartialMatch(relativePath, ofTools)
           || (RE2::PartialMatch(relativePath, hiddenFile) && !RE2::PartialMatch(relativePath, likeRun));
}

bool naturalLess(std::string_view a, std::string_view b)
{
    // A name sorts before its own extensions: "run.log", "run/x", "run_b.log".
    const auto rank = [](char c) { return c == '.' ? -2 : c == '/' ? -1 : static_cast<unsigned char>(toLower(c)); };
    std::string_view restA = a;
    std::string_view restB = b;
    while (!restA.empty() && !restB.empty()) {
        if (isDigit(restA[0]) && isDigit(restB[0])) {
            const std::string_view numberA = takeNumber(restA);
            const std::string_view numberB = takeNumber(restB);
            if (numberA != numberB)
                return std::pair(numberA.size(), numberA) < std::pair(numberB.size(), numberB);
        } else if (rank(restA[0]) != rank(restB[0])) {
            return rank(restA[0]) < rank(restB[0]);
        } else {
            restA.remove_prefix(1);
            restB.remove_prefix(1);
        }
    }
    return restA.empty() && restB.empty() ? a < b : restA.empty();
}

std::shared_ptr<SeekableStream> openFile(const Source& source, std::shared_ptr<ReadBudget> budget)
{
    if (source.pastedText)
        return std::make_shared<SeekableStream>(*source.pastedText, std::move(budget));
    if (const auto problem = describeFile(source.path).problem)
        throw ReadError(*problem);
    if (isResource(source.path)) {
        QFile resource(qtPath(source.path));
        if (!resource.open(QIODevice::ReadOnly))
            throw ReadError(Message("unreadable/missing"));
        return std::make_shared<SeekableStream>(resource.readAll().toStdString(), std::move(budget));
    }
    // Not QFile, which can't open a name that isn't UTF-8.
    auto file = std::make_unique<std::filebuf>();
    if (!file->open(source.path, std::ios::in | std::ios::binary))
        throw ReadError(systemProblem({errno, std::generic_category()}));
    return std::make_shared<SeekableStream>(std::move(file), std::move(budget));
}

} // namespace lockstep
