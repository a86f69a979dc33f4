#include "models/sources/OpenSource.h"

#include "models/sources/Archive.h"
#include "models/sources/Encoding.h"
#include "models/sources/Files.h"

namespace lockstep {

std::shared_ptr<ByteStream> openBytes(const Source& source, std::stop_token stop)
{
    const auto budget = std::make_shared<ReadBudget>(source.size, std::move(stop));
    auto bytes = Archive::decompressed(openFile(source, budget), budget);
    for (const std::string& name : source.members) {
        auto archive = std::make_shared<Archive>(bytes, budget);
        auto member = archive->next();
        while (member && member->name != name)
            member = archive->next();
        if (!member)
            throw ReadError(Message("unreadable/missing"));
        bytes = Archive::decompressed(std::move(archive), budget);
    }
    return bytes;
}

std::unique_ptr<ByteStream> openText(const Source& source, std::stop_token stop)
{
    return decodeText(openBytes(source, std::move(stop)));
}

std::string readTextHead(const Source& source, std::size_t mostBytes)
{
    std::string text(mostBytes, 0);
    text.resize(readFully(*openText(source), text));
    return text;
}

} // namespace lockstep
