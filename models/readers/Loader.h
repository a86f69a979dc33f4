#pragma once

#include "models/readers/Skipped.h"
#include "models/readers/records/ItemsOf.h"
#include "models/run/OutputSet.h"
#include "models/run/Run.h"
#include "models/run/Serving.h"

#include <filesystem>
#include <functional>
#include <stop_token>
#include <vector>

namespace lockstep {

struct LoadProgress {
    std::uint64_t bytesRead = 0;
    std::uint64_t bytesInAll = 0; ///< 0 while folders are still being listed
    std::string currentFile;
};

class FollowedFiles;
struct DialectCatalog;

struct LoadOptions {
    /// Called from any thread, one call at a time, some 20 times a second at most.
    std::function<void(const LoadProgress&)> onProgress;
    /// The name or file of a dialect to read text with, in place of detection.
    std::string dialect;
    /// Called from any thread, one call at a time, with the runs of a long load that are complete so far.
    std::function<void(std::vector<RunPtr>)> onRunsSoFar;
    /// What earlier loads of the same paths have read, so that only new bytes are read now.
    std::shared_ptr<FollowedFiles> followed;
    /// The dialects and markers to read with, in place of the built-in ones and the user's.
    std::shared_ptr<const DialectCatalog> catalog;
};

struct LoadResult {
    /// The runs first and the answers last; then in the order of the paths, and in natural order within each.
    std::vector<Item> items;
    std::vector<Skipped> skipped;
    bool cancelled = false;

    std::vector<RunPtr> runs() const { return itemsOf<Run>(items); }
};

/// Reads files, folders and archives. Bad input never throws: it ends up in `skipped` or in a run's findings.
LoadResult load(const std::vector<std::filesystem::path>& paths, const LoadOptions& options = {},
                std::stop_token stop = {});

/// The same for pasted text. The run is named by `label`.
LoadResult loadText(std::string text, const std::string& label, const LoadOptions& options = {},
                    std::stop_token stop = {});

} // namespace lockstep
