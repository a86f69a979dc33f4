#include "models/readers/exports/ExportGuard.h"

#include "models/readers/files/FileReader.h"
#include "models/sources/Files.h"
#include "models/sources/WholeFile.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

namespace lockstep {
namespace {

namespace fs = std::filesystem;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(ExportGuard)
};

std::mutex registryMutex;
std::map<const ProtectedPaths*, std::set<fs::path>> registry;

fs::path resolved(const fs::path& path)
{
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

std::set<fs::path> protectedPaths()
{
    const std::scoped_lock lock(registryMutex);
    std::set<fs::path> all;
    for (const auto& [owner, paths] : registry)
        all.insert(paths.begin(), paths.end());
    return all;
}

bool isProtected(const fs::path& target)
{
    std::error_code absent;
    const bool exists = fs::exists(target, absent);
    const auto isTarget = [&](const ListedFile& file) { return fs::equivalent(file.source.path, target, absent); };
    return std::ranges::any_of(protectedPaths(), [&](const fs::path& input) {
        if (isFolder(input))
            return exists && std::ranges::any_of(listFiles(input, Depth::Subfolders, {}), isTarget);
        // A log that is followed may not be there yet.
        return fs::equivalent(input, target, absent) || resolved(input) == target;
    });
}

bool couldBeInput(const FileContents& file)
{
    const bool isPlain = file.skip.is(Skip::Empty, Skip::Picture, Skip::Text);
    return !isPlain || !file.source.members.empty() || file.signs != JobSigns::None;
}

} // namespace

void ProtectedPaths::add(const std::vector<fs::path>& paths)
{
    const std::scoped_lock lock(registryMutex);
    registry[this].insert(paths.begin(), paths.end());
}

void ProtectedPaths::clear()
{
    const std::scoped_lock lock(registryMutex);
    registry.erase(this);
}

std::optional<QString> reasonNotToReplace(const fs::path& path)
{
    const fs::path target = resolved(path);
    const ListedFile file = describeFile(target);
    const std::vector<FileContents> content =
        file.problem ? std::vector<FileContents>() : FileReader({file.source, {.isNamed = true}}).read();
    if (content.size() == 1 && content.front().skip.is(Skip::OwnExport) && content.front().source.members.empty())
        return {};
    if (isProtected(target))
        return Words::tr("it is one of the inputs, which are never replaced");
    if (std::ranges::any_of(content, couldBeInput))
        return Words::tr("it may hold a log or other data, and is no export of Lockstep's; choose another name");
    return {};
}

std::optional<QString> writeExport(const QString& path, QByteArrayView bytes)
{
    const auto reason = reasonNotToReplace(path.toStdU16String());
    return reason ? reason : writeWholeFile(path, bytes);
}

} // namespace lockstep
