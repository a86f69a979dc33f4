#include "models/readers/Loader.h"

#include "models/readers/Gathering.h"
#include "models/readers/SharedColumns.h"
#include "models/readers/files/FollowedFiles.h"
#include "models/readers/formats/FileNames.h"
#include "models/run/Parallel.h"
#include "models/run/Ranges.h"

#include <algorithm>
#include <chrono>
#include <mutex>

namespace lockstep {
namespace {

using Clock = std::chrono::steady_clock;

/// A load that takes longer shows the runs that it has so far, and again ever less often.
constexpr std::chrono::milliseconds FirstShowing(250);

class ProgressMeter {
public:
    ProgressMeter(const LoadOptions& options, std::uint64_t bytesInAll)
        : m_report(options.onProgress)
        , m_progress{.bytesInAll = bytesInAll}
    {
    }

    void add(std::uint64_t bytes, const Source& source)
    {
        if (!m_report)
            return;
        const std::lock_guard lock(m_mutex);
        m_progress.bytesRead += bytes;
        const auto now = Clock::now();
        if (now >= m_nextReport || (bytes > 0 && m_progress.bytesRead == m_progress.bytesInAll)) {
            m_nextReport = now + std::chrono::milliseconds(50);
            m_progress.currentFile = nameOf(fullPath(source));
            m_report(m_progress);
        }
    }

private:
    const std::function<void(const LoadProgress&)>& m_report;
    std::mutex m_mutex;
    LoadProgress m_progress;
    Clock::time_point m_nextReport;
};

using AllContents = std::vector<std::vector<FileContents>>; ///< for each listed file

/// Files that are still to come may join these runs or rename them, so they are only for looking at.
class RunsSoFar {
public:
    RunsSoFar(const FileList& listing, const AllContents& contents, const LoadOptions& options)
        : m_listing(listing)
        , m_contents(contents)
        , m_options(options)
    {
    }

    void add(std::size_t place, const std::stop_token& stop)
    {
        const std::scoped_lock lock(m_mutex);
        m_done.push_back(place);
        const auto now = Clock::now();
        if (now < m_nextShowing || m_done.size() == m_contents.size())
            return;
        AllContents soFar(m_contents.size());
        for (const std::size_t done : m_done)
            soFar[done] = m_contents[done];
        if (auto runs = gatherItems(m_listing, std::move(soFar), m_options.catalog.get(), stop).runs(); !runs.empty())
            m_options.onRunsSoFar(std::move(runs));
        m_nextShowing = Clock::now() + std::max<Clock::duration>(3 * FirstShowing, now - m_start);
    }

private:
    const FileList& m_listing;
    const AllContents& m_contents;
    const LoadOptions& m_options;
    std::mutex m_mutex;
    std::vector<std::size_t> m_done;
    Clock::time_point m_start = Clock::now();
    Clock::time_point m_nextShowing = m_start + FirstShowing;
};

std::vector<FileContents> readListed(const FileList::File& file, const LoadOptions& options, ProgressMeter& meter,
                                     const std::stop_token& stop)
{
    if (file.problem) {
        const Skip kind = file.isMissing ? Skip::Missing : file.isSpecial ? Skip::Other : Skip::Unreadable;
        return {{{.skip = {kind, *file.problem}}, file.source, fullPath(file.source)}};
    }
    // An archive's index is read twice, and a checkpoint not at all.
    std::uint64_t unreported = file.source.size;
    const auto report = [&](std::uint64_t bytes) {
        bytes = std::min(bytes, unreported);
        unreported -= bytes;
        meter.add(bytes, file.source);
    };
    const FileRequest request{file.source, {file.isNamed, options.dialect, options.catalog, stop}, report};
    auto contents = options.followed ? options.followed->read(request) : FileReader(request).read();
    report(unreported);
    return contents;
}

void compactRuns(std::vector<FileContents>& files, SharedColumns& columns)
{
    for (FileContents& file : files) {
        for (Item& item : file.items) {
            if (const RunPtr run = item.as<Run>())
                item = columns.compacted(*run);
        }
    }
}

LoadResult loadSources(std::span<const Source> sources, const LoadOptions& options, const std::stop_token& stop)
{
    if (options.onProgress)
        options.onProgress({});
    FileList listing;
    AllContents contents;
    RunsSoFar soFar(listing, contents, options);
    for (const Source& source : sources)
        listing.add(source, stop);
    std::uint64_t bytesInAll = 0;
    for (const ListedFile& file : listing.files)
        bytesInAll += file.source.size;
    ProgressMeter meter(options, bytesInAll);

    contents.resize(listing.files.size());
    SharedColumns columns;
    const auto read = [&](std::size_t place) {
        contents[place] = readListed(listing.files[place], options, meter, stop);
        // The reader of a followed file keeps its own columns, to add to them.
        if (contents.size() > 1 && !options.followed)
            compactRuns(contents[place], columns);
        if (options.onRunsSoFar)
            soFar.add(place, stop);
    };
    parallelFor(contents.size(), read, stop);
    return gatherItems(listing, std::move(contents), options.catalog.get(), stop);
}

} // namespace

LoadResult load(const std::vector<std::filesystem::path>& paths, const LoadOptions& options, std::stop_token stop)
{
    return loadSources(mapped(paths, [](const auto& path) { return Source{.path = path}; }), options, stop);
}

LoadResult loadText(std::string text, const std::string& label, const LoadOptions& options, std::stop_token stop)
{
    Source source{.path = pathFromUtf8(label), .size = text.size()};
    source.pastedText = std::make_shared<const std::string>(std::move(text));
    return loadSources({&source, 1}, options, stop);
}

} // namespace lockstep
