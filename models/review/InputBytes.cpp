#include "models/review/InputBytes.h"

#include "models/review/RunIdentity.h"
#include "models/sources/Files.h"

namespace lockstep {

std::filesystem::path inputPathOf(const Source& source)
{
    if (source.pastedText)
        return source.path;
    const std::filesystem::path path = absolutePath(source.path);
    return isBundledLog(source) ? path / pathFromUtf8(source.members.front()) : path;
}

bool isAsRead(const Source& source)
{
    // Saving a bundle again rewrites it, but its logs keep their names and bytes.
    if (source.pastedText || isBundledLog(source))
        return true;
    const ListedFile now = describeFile(source.path);
    return !now.problem && stampOf(now.source) == stampOf(source);
}

std::shared_ptr<ByteStream> openInput(const Source& source, const std::stop_token& stop)
{
    return openOutermost(source, std::make_shared<ReadBudget>(source.size, stop));
}

} // namespace lockstep
