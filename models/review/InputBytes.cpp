#include "models/review/InputBytes.h"

#include "models/review/RunIdentity.h"
#include "models/sources/Archive.h"
#include "models/sources/Files.h"

#include <QString>

namespace lockstep {
namespace {

bool liesInBundle(const Source& source)
{
    return !source.members.empty() && hasReviewSuffix(source.path);
}

} // namespace

bool hasReviewSuffix(const std::filesystem::path& path)
{
    return QString::fromStdString(toUtf8(path)).endsWith(ReviewSuffix, Qt::CaseInsensitive);
}

std::filesystem::path inputPathOf(const Source& source)
{
    if (source.pastedText)
        return source.path;
    const std::filesystem::path path = absolutePath(source.path);
    return liesInBundle(source) ? path / pathFromUtf8(source.members.front()) : path;
}

bool isAsRead(const Source& source)
{
    // Saving a bundle again rewrites it, but its logs keep their names and bytes.
    if (source.pastedText || liesInBundle(source))
        return true;
    const ListedFile now = describeFile(source.path);
    return !now.problem && now.source.size == source.size && now.source.modified == source.modified;
}

std::shared_ptr<ByteStream> openInput(const Source& source, const std::stop_token& stop)
{
    const auto budget = std::make_shared<ReadBudget>(source.size, stop);
    auto file = openFile(source, budget);
    if (!liesInBundle(source))
        return file;
    auto bundle = std::make_shared<Archive>(std::make_shared<PeekStream>(std::move(file)), budget);
    while (const auto member = bundle->next()) {
        if (member->name == source.members.front())
            return bundle;
    }
    throw ReadError(Message("unreadable/missing"));
}

} // namespace lockstep
