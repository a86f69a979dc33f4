#include "models/review/Provenance.h"

#include "models/review/InputBytes.h"
#include "models/sources/Files.h"

#include <QCryptographicHash>

#include <algorithm>
#include <mutex>

namespace lockstep {
namespace {

InputFile hashed(const Source& source, const std::stop_token& stop)
{
    InputFile file{inputPathOf(source), source.size};
    if (!isAsRead(source))
        return file;
    try {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        std::vector<char> buffer(std::size_t(1) << 18);
        std::uint64_t size = 0;
        const auto bytes = openInput(source, stop);
        while (const std::size_t count = bytes->read(buffer)) {
            hash.addData(QByteArrayView(buffer.data(), static_cast<qsizetype>(count)));
            size += count;
        }
        if (isAsRead(source))
            return {file.path, size, hash.result().toHex().toStdString()};
    } catch (const ReadError&) {
        return file;
    }
    return file;
}

/// A hash is remembered, so that it still describes what was read after the file has changed.
InputFile hashedOnce(const Source& source, const std::stop_token& stop)
{
    if (source.pastedText)
        return hashed(source, stop);
    using Key = std::tuple<std::filesystem::path, std::uint64_t, std::filesystem::file_time_type>;
    static std::mutex mutex;
    static std::map<Key, InputFile> known;
    const Key key{inputPathOf(source), source.size, source.modified};
    {
        const std::lock_guard lock(mutex);
        if (const auto found = known.find(key); found != known.end())
            return found->second;
    }
    InputFile file = hashed(source, stop);
    if (!file.sha256.empty()) {
        const std::lock_guard lock(mutex);
        known[key] = file;
    }
    return file;
}

} // namespace

std::vector<InputFile> inputFilesOf(const ItemInfo& run, const std::stop_token& stop)
{
    std::vector<InputFile> files;
    for (const Source& source : run.sources) {
        InputFile file = hashedOnce(source, stop);
        if (std::ranges::find(files, file) == files.end())
            files.push_back(std::move(file));
    }
    return files;
}

std::vector<InputFile> inputFilesOf(const std::vector<RunEntry>& entries, const std::stop_token& stop)
{
    std::vector<InputFile> files;
    std::set<std::pair<std::filesystem::path, std::string>> seen;
    for (const RunEntry& entry : entries) {
        for (InputFile& file : inputFilesOf(*entry.read, stop)) {
            if (seen.emplace(file.path, file.sha256).second)
                files.push_back(std::move(file));
        }
    }
    return files;
}

std::string sha256Of(const std::filesystem::path& path, const std::stop_token& stop)
{
    return hashedOnce(describeFile(path).source, stop).sha256;
}

} // namespace lockstep
