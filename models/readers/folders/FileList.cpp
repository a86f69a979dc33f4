#include "models/readers/folders/FileList.h"

#include "models/readers/folders/DumpsBeside.h"
#include "models/readers/folders/ProfilesBeside.h"
#include "models/readers/formats/FileNames.h"
#include "models/sources/Limits.h"

namespace lockstep {

void FileList::add(const Source& source, const std::stop_token& stop)
{
    Root& root = roots.emplace_back(Root{source, !source.pastedText && isFolder(source.path)});
    if (root.isFolder) {
        for (ListedFile& file : listFiles(source.path, Depth::Subfolders, stop))
            root.own.push_back(addFile(std::move(file), false));
        return;
    }
    root.own.push_back(addFile(source.pastedText ? ListedFile{source} : describeFile(source.path), true));
    if (!source.pastedText && !files.back().problem)
        addNeighbours(root, stop);
}

std::size_t FileList::addFile(ListedFile file, bool isNamed)
{
    files.push_back({std::move(file), isNamed});
    return files.size() - 1;
}

void FileList::addNeighbours(Root& root, const std::stop_token& stop)
{
    const auto [folder, isNew] = neighbours.try_emplace(root.folder());
    if (isNew) {
        for (const ListedFile& file : listFiles(folder->first, Depth::FolderOnly, stop)) {
            const std::string path = fullPath(file.source);
            const bool mayBeConfig = isNamedLikeConfig(path) || extensionOf(path) == "json";
            folder->second.push_back({file, path, NameFacts(path),
                                      mayBeConfig && file.source.size <= limit::ConfigBytes, isNamedLikeProfile(path),
                                      isNamedLikeErrorStream(path), rankPathOf(path)});
        }
    }
    const std::string path = fullPath(root.source);
    const NameFacts log(path);
    const RankPath own = rankPathOf(path);
    // lora_rank8.log has no rank 0 beside it.
    const auto isFirstRank = [&](const Neighbour& other) { return other.rank.job == own.job && other.rank.rank == 0; };
    const bool hasRanks =
        own.certainty == RankPath::Certainty::Likely && std::ranges::any_of(folder->second, isFirstRank);
    for (Neighbour& neighbour : folder->second) {
        if (neighbour.path == path)
            continue;
        if (neighbour.mayBeProfile && isProfileOf(neighbour.path, path))
            root.profiles.push_back(addFile(neighbour.file, false));
        if (isCompanionOfDump(neighbour.path, path))
            root.dumpCompanions.push_back(addFile(neighbour.file, false));
        if (neighbour.mayBeErrors && isErrorStreamOf(neighbour.path, path))
            root.errorStreams.push_back(addFile(neighbour.file, false));
        const bool isRank =
            neighbour.rank.job == own.job && (hasRanks || neighbour.rank.certainty == RankPath::Certainty::Sure);
        if (!isRank && (!neighbour.mayBeConfig || !neighbour.name.couldDescribe(log)))
            continue;
        if (!neighbour.place)
            neighbour.place = addFile(neighbour.file, false);
        (isRank ? root.otherRanks : root.configs).push_back(*neighbour.place);
    }
}

} // namespace lockstep
