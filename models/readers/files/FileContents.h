#pragma once

#include "models/readers/formats/Contents.h"
#include "models/readers/formats/FileNames.h"
#include "models/readers/formats/JobSigns.h"

namespace lockstep {

/// What one file, on disk or in an archive, turned out to hold.
struct FileContents : Contents {
    Source source;
    std::string path; ///< fullPath() of the source
    /// It should be heard of, whatever TroubleJudge makes of the rest.
    bool isTrouble = false;
    bool isUsed = false; ///< it has become a part of an item
    bool isMissed = false; ///< it would have given an item its settings, but can't be read

    // What its beginning shows, for telling what it may be if it gave no run.
    JobSigns signs = JobSigns::None;
    bool isProse = false;
    std::vector<std::string> fields; ///< of its first record, sorted
    bool hasWordyFields = false; ///< a data set has, and a table of metrics hasn't

    /// Makes it one of the item's sources, unless it is already.
    void addTo(ItemInfo& item)
    {
        if (std::ranges::count(item.sources, path, fullPath) == 0)
            item.sources.push_back(source);
        isUsed = true;
    }
};

} // namespace lockstep
