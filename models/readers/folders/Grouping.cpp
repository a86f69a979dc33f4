#include "models/readers/folders/Grouping.h"

namespace lockstep {

Grouped groupFiles(std::span<Found> files)
{
    Grouped grouped;
    for (Found& file : files) {
        grouped.isUsed.push_back(!file.runs.empty());
        for (Run& run : file.runs) {
            run.sources = {file.source};
            grouped.drafts.push_back({std::move(run), file.path, file.runs.size() > 1});
        }
    }
    return grouped;
}

} // namespace lockstep
