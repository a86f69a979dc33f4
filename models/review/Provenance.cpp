#include "models/review/Provenance.h"

#include "models/review/RecipeRuns.h"
#include "models/review/RunIdentity.h"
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
        const InputFile read = hashOf(*openInput(source, stop));
        if (isAsRead(source))
            return {file.path, read.size, read.sha256};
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
    static std::mutex mutex;
    static std::map<FileStamp, InputFile> known;
    const FileStamp key{inputPathOf(source), source.size, source.modified};
    {
        const std::lock_guard lock(mutex);
        if (known.contains(key))
            return known.at(key);
    }
    InputFile file = hashed(source, stop);
    if (!file.sha256.empty()) {
        const std::lock_guard lock(mutex);
        known[key] = file;
    }
    return file;
}

} // namespace

InputFile hashOf(ByteStream& bytes)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    std::vector<char> buffer(std::size_t(1) << 18);
    std::uint64_t size = 0;
    while (const std::size_t count = bytes.read(buffer)) {
        hash.addData(QByteArrayView(buffer.data(), static_cast<qsizetype>(count)));
        size += count;
    }
    return {{}, size, hash.result().toHex().toStdString()};
}

InputFile inputFileOf(const Source& source, const Opened& opened, const std::stop_token& stop)
{
    InputFile file = hashedOnce(source, stop);
    if (const auto original = opened.originals.find(file.sha256); original != opened.originals.end())
        return {file.path, original->second.size, original->second.sha256};
    return file;
}

std::vector<InputFile> inputFilesOf(std::span<const RunEntry> entries, const std::stop_token& stop)
{
    std::vector<InputFile> files;
    std::set<std::pair<std::filesystem::path, std::string>> seen;
    for (const RunEntry& entry : entries) {
        const bool hasRecipe =
            std::ranges::all_of(leavesOf(entry.recipe), [](const Recipe* leaf) { return leaf->opened != nullptr; });
        for (const Source& source : entry.read->sources) {
            InputFile file = hasRecipe ? inputFileOf(source, openedNearest(entry.recipe, inputPathOf(source)), stop)
                                       : hashedOnce(source, stop);
            if (seen.emplace(file.path, file.sha256).second)
                files.push_back(std::move(file));
        }
    }
    return files;
}

std::vector<InputFile> inputFilesOf(const RunEntry& entry, const std::stop_token& stop)
{
    return inputFilesOf(std::span(&entry, 1), stop);
}

std::string sha256Of(const std::filesystem::path& path, const std::stop_token& stop)
{
    return hashedOnce(describeFile(path).source, stop).sha256;
}

} // namespace lockstep
