#pragma once

#include "models/run/Source.h"
#include "models/sources/Limits.h"
#include "models/sources/Streams.h"

#include <QString>

/// Files on disk, and Qt resources, whose paths start with ":/".
namespace lockstep {

struct ListedFile {
    Source source;
    std::optional<Message> problem; ///< why it can't be read
    bool isMissing = false;
    bool isSpecial = false; ///< a pipe or a device
};

/// While it stays the same, the file is taken to be unchanged.
using FileStamp = std::tuple<std::filesystem::path, std::uint64_t, std::filesystem::file_time_type>;
FileStamp stampOf(const Source& source);

QString qtPath(const std::filesystem::path& path);
bool isResource(const std::filesystem::path& path);
bool isFolder(const std::filesystem::path& path);

/// The file's size and time as they are now. A pipe or a device has a problem, since opening one can hang.
ListedFile describeFile(const std::filesystem::path& path);

enum class Depth { FolderOnly, Subfolders };

/// The folder's files in natural order, without hidden ones. Links are followed, but no folder is entered twice.
std::vector<ListedFile> listFiles(const std::filesystem::path& folder, Depth depth, const std::stop_token& stop = {},
                                  std::size_t mostEntries = limit::FolderEntries);

/// The file itself, or all that are under the folder.
std::vector<ListedFile> filesAt(const std::filesystem::path& path, const std::stop_token& stop = {});

/// True for what systems and tools leave in folders and archives: .git, __MACOSX, hidden files that
/// aren't named like logs. A folder's path ends in a slash.
bool isClutter(std::string_view relativePath);

/// Orders run2 before run10, whatever the locale. The order picks the baseline, so it must not vary as QCollator's
/// does.
bool naturalLess(std::string_view a, std::string_view b);

/// The bytes of the file or pasted text itself, ignoring `source.members`. Throws ReadError.
std::shared_ptr<SeekableStream> openFile(const Source& source, std::shared_ptr<ReadBudget> budget);

} // namespace lockstep
