#include "models/readers/Loader.h"

#include "models/readers/assemble/Health.h"
#include "models/readers/folders/ConfigBeside.h"
#include "models/readers/folders/FileNames.h"
#include "models/readers/folders/FileReader.h"
#include "models/readers/folders/Grouping.h"
#include "models/readers/folders/ProfilesBeside.h"
#include "models/readers/folders/Ranks.h"
#include "models/readers/folders/ResultsBeside.h"
#include "models/readers/folders/RunNames.h"
#include "models/readers/folders/SetsAmongFiles.h"
#include "models/readers/folders/Trouble.h"
#include "models/readers/follow/FollowedFiles.h"
#include "models/readers/formats/text/DialectCatalog.h"
#include "models/readers/markers/Markers.h"
#include "models/run/Parallel.h"
#include "models/sources/Files.h"
#include "models/sources/Limits.h"
#include "models/sources/Secrets.h"

#include <algorithm>
#include <chrono>
#include <mutex>

namespace lockstep {
namespace {

using Clock = std::chrono::steady_clock;

/// A load that takes longer shows the runs that it has so far, and again ever less often.
constexpr std::chrono::milliseconds FirstShowing(250);

struct Job {
    ListedFile file;
    bool isNamed = false;
    std::vector<Found> found;
};

/// One of the paths that the user gave.
struct Root {
    Source source;
    bool isFolder = false;
    std::vector<std::size_t> jobs;
    std::vector<std::size_t> configJobs; ///< for a single file, those beside it
    std::vector<std::size_t> profileJobs;
    std::vector<std::size_t> errorJobs;

    std::filesystem::path folder() const { return source.path.has_parent_path() ? source.path.parent_path() : "."; }
};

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

void nameTogether(auto&... lists)
{
    std::vector<Unnamed> items;
    const auto add = [&](auto& draft) { items.push_back({draft.run, draft.path}); };
    (std::ranges::for_each(lists, add), ...);
    nameRuns(items);
}

/// Findings and markers quote lines of the log, which may hold the secrets of its settings or others.
template <typename Kind>
void maskQuotes(Kind& item)
{
    SecretMasker masker;
    masker.learn(item.config);
    for (Finding& finding : item.findings)
        finding.message = masker.masked(finding.message);
    if constexpr (std::is_same_v<Kind, Run>) {
        for (auto& [mode, marker] : item.markers)
            masker.mask(marker.text);
    }
}

template <typename Kind>
std::vector<std::shared_ptr<const Kind>> finished(std::vector<DraftOf<Kind>>& drafts)
{
    std::vector<std::shared_ptr<const Kind>> items;
    items.reserve(drafts.size());
    for (DraftOf<Kind>& draft : drafts) {
        maskQuotes(draft.run);
        items.push_back(std::make_shared<const Kind>(std::move(draft.run)));
    }
    return items;
}

class Loading {
public:
    Loading(const LoadOptions& options, std::stop_token stop)
        : m_options(options)
        , m_stop(std::move(stop))
    {
    }

    void list(const Source& source)
    {
        Root& root = m_roots.emplace_back(Root{source, !source.pastedText && isFolder(source.path)});
        if (root.isFolder) {
            for (ListedFile& file : listFiles(source.path, Depth::Subfolders, m_stop))
                root.jobs.push_back(addJob(std::move(file), false));
        } else if (source.pastedText) {
            root.jobs.push_back(addJob({source}, true));
        } else {
            root.jobs.push_back(addJob(describeFile(source.path), true));
            if (!m_jobs.back().file.problem)
                listBeside(root);
        }
    }

    void read()
    {
        std::uint64_t bytesInAll = 0;
        for (const Job& job : m_jobs)
            bytesInAll += job.file.source.size;
        ProgressMeter meter(m_options, bytesInAll);
        const auto work = [&](std::size_t index) {
            run(m_jobs[index], meter);
            if (m_options.onRunsSoFar)
                showRunsSoFar(index);
        };
        parallelFor(m_jobs.size(), work, m_stop);
    }

    LoadResult result() &&
    {
        if (m_stop.stop_requested())
            return {.cancelled = true};
        std::vector<Found*> files;
        for (const Root& root : m_roots) {
            for (const std::size_t job : root.jobs)
                std::ranges::transform(m_jobs[job].found, std::back_inserter(files), [](Found& file) { return &file; });
        }
        settleSets(files, m_stop);
        for (const Root& root : m_roots)
            gather(root);
        // Answers are named apart, so that a file of them beside a log doesn't lengthen the run's name.
        nameTogether(m_drafts, m_serving);
        nameTogether(m_outputSets);
        const auto markers = m_options.catalog ? m_options.catalog->markers() : allMarkers();
        for (Draft& draft : m_drafts)
            markRequestedModes(draft.run, *markers, m_options.catalog.get());
        m_result.runs = finished(m_drafts);
        m_result.outputSets = finished(m_outputSets);
        m_result.serving = finished(m_serving);
        return std::move(m_result);
    }

private:
    struct Neighbour {
        ListedFile file;
        std::string path;
        NameFacts name;
        bool mayBeConfig = false;
        bool mayBeProfile = false;
        bool mayBeErrors = false;
        std::optional<std::size_t> job;
    };

    std::size_t addJob(ListedFile file, bool isNamed)
    {
        m_jobs.push_back({std::move(file), isNamed});
        return m_jobs.size() - 1;
    }

    void listBeside(Root& root)
    {
        const std::filesystem::path folder = root.folder();
        const auto [listing, isNew] = m_neighbours.try_emplace(folder);
        if (isNew) {
            for (const ListedFile& file : listFiles(folder, Depth::FolderOnly, m_stop)) {
                const std::string path = fullPath(file.source);
                const bool mayBeConfig = isNamedLikeConfig(path) || extensionOf(path) == "json";
                listing->second.push_back({file, path, NameFacts(path),
                                           mayBeConfig && file.source.size <= limit::ConfigBytes,
                                           isNamedLikeProfile(path), isNamedLikeErrorStream(path)});
            }
        }
        const std::string path = fullPath(root.source);
        const NameFacts log(path);
        for (Neighbour& neighbour : listing->second) {
            if (neighbour.mayBeProfile && neighbour.path != path && isProfileOf(neighbour.path, path))
                root.profileJobs.push_back(addJob(neighbour.file, false));
            if (neighbour.mayBeErrors && neighbour.path != path && isErrorStreamOf(neighbour.path, path))
                root.errorJobs.push_back(addJob(neighbour.file, false));
            if (!neighbour.mayBeConfig || neighbour.path == path || !neighbour.name.couldDescribe(log))
                continue;
            if (!neighbour.job)
                neighbour.job = addJob(neighbour.file, false);
            root.configJobs.push_back(*neighbour.job);
        }
    }

    void run(Job& job, ProgressMeter& meter) const
    {
        const Source& source = job.file.source;
        if (const auto& problem = job.file.problem) {
            job.found.push_back({source, fullPath(source), {}, {}, {}, *problem});
            return;
        }
        // An archive's index is read twice, and a checkpoint not at all.
        std::uint64_t unreported = source.size;
        const auto report = [&](std::uint64_t bytes) {
            bytes = std::min(bytes, unreported);
            unreported -= bytes;
            meter.add(bytes, source);
        };
        FileRequest request{source, job.isNamed, m_options.dialect, m_stop, report};
        request.catalog = m_options.catalog;
        job.found = m_options.followed ? m_options.followed->read(request) : readFile(request);
        report(unreported);
    }

    // Files that are still to come may join these runs or rename them, so they are only for looking at.
    void showRunsSoFar(std::size_t doneJob)
    {
        const std::scoped_lock lock(m_showing);
        m_doneJobs.insert(doneJob);
        const auto now = Clock::now();
        if (now < m_nextShowing || m_doneJobs.size() == m_jobs.size())
            return;
        Loading soFar(m_options, m_stop);
        soFar.m_roots = m_roots;
        soFar.m_neighbours = m_neighbours;
        soFar.m_jobs.resize(m_jobs.size());
        for (const std::size_t job : m_doneJobs)
            soFar.m_jobs[job] = m_jobs[job];
        if (LoadResult result = std::move(soFar).result(); !result.runs.empty())
            m_options.onRunsSoFar(std::move(result.runs));
        m_nextShowing = Clock::now() + std::max<Clock::duration>(3 * FirstShowing, now - m_start);
    }

    void gather(const Root& root)
    {
        std::vector<Found> files;
        for (const std::size_t job : root.jobs)
            std::ranges::move(m_jobs[job].found, std::back_inserter(files));
        const bool isLoneFile = !root.isFolder && files.size() == 1 && files[0].source.members.empty();
        const TroubleJudge judge(files);
        const std::size_t ownFiles = files.size();
        if (isLoneFile && files.front().runs.size() == 1)
            addErrorStreams(root, files);
        Grouped grouped = groupFiles(files);
        if (isLoneFile && !grouped.drafts.empty()) {
            for (const std::size_t job : root.profileJobs)
                std::ranges::move(m_jobs[job].found, std::back_inserter(files));
        }
        attachProfiles(files, grouped);
        if (isLoneFile)
            addNeighbours(root, files);

        const std::string path = fullPath(root.source);
        ConfigBeside beside(files, isLoneFile ? std::string(folderOf(path)) : path);
        for (Draft& draft : grouped.drafts) {
            beside.applyTo(draft.run, draft.path);
            beside.applyStatusTo(draft.run, draft.path);
            settlePlan(draft.run);
        }
        attachNonFiniteResults(files, grouped);
        std::ranges::move(grouped.drafts, std::back_inserter(m_drafts));
        bool isExplained = !grouped.drafts.empty();
        for (std::size_t index = 0; index < ownFiles; ++index) {
            Found& file = files[index];
            const auto keep = [&](auto& drafts, auto& item) {
                beside.applyTo(item, file.path);
                drafts.push_back({std::move(item), file.path});
                isExplained = grouped.isUsed[index] = true;
            };
            if (file.outputs)
                keep(m_outputSets, *file.outputs);
            for (Serving& result : file.serving)
                keep(m_serving, result);
        }
        for (std::size_t index = 0; index < ownFiles; ++index) {
            const Found& file = files[index];
            if (grouped.isUsed[index] || beside.wasUsed(file))
                continue;
            // A pattern such as * names the exports and the prompts too.
            const bool isKnown = file.reason.id() == "not-a-log/own-export" || file.reason.id() == "not-a-log/prompts";
            const bool isTrouble = isLoneFile ? !isKnown : judge.isTrouble(file);
            skip({file.source, file.reason, isTrouble});
            isExplained = isExplained || isTrouble || isLoneFile;
        }
        for (const Found& file : files) {
            if (beside.wasMissed(file))
                skip({file.source, file.reason.code() == "not-a-log" ? Message("unreadable/config") : file.reason,
                      true});
        }
        if (!isExplained)
            skip({root.source, Message("not-a-log/folder").with("count", ownFiles), true});
    }

    // A file may be both named and in a folder that was named. It is listed once, with the graver reason.
    void skip(Skipped file)
    {
        file.reason = SecretMasker().masked(file.reason);
        const auto [place, isNew] = m_skippedPlaces.try_emplace(fullPath(file.source), m_result.skipped.size());
        if (isNew)
            m_result.skipped.push_back(std::move(file));
        else if (Skipped& listed = m_result.skipped[place->second]; file.isTrouble && !listed.isTrouble)
            listed = std::move(file);
    }

    // A job's crash is in its error stream, though only its output was named.
    void addErrorStreams(const Root& root, std::vector<Found>& files)
    {
        for (const std::size_t job : root.errorJobs) {
            for (Found& file : m_jobs[job].found) {
                const Run* stream = file.fragment ? &*file.fragment : file.runs.empty() ? nullptr : &file.runs.front();
                if (stream && stream->metrics.empty() && tellsOfError(*stream))
                    files.push_back(std::move(file));
            }
        }
    }

    // A file named on its own takes only settings from those beside it, but their names show whose settings they are.
    void addNeighbours(const Root& root, std::vector<Found>& files) const
    {
        if (root.configJobs.empty())
            return;
        std::set<std::string> subjects;
        for (const std::size_t job : root.configJobs) {
            for (const Found& file : m_jobs[job].found) {
                files.push_back({file.source, file.path, {}, {}, file.settings, file.reason});
                subjects.insert(NameFacts(file.path).subject);
            }
        }
        for (const Neighbour& neighbour : m_neighbours.at(root.folder())) {
            if (!neighbour.mayBeConfig && subjects.contains(neighbour.name.subject))
                files.push_back({neighbour.file.source, neighbour.path});
        }
    }

    const LoadOptions& m_options;
    std::stop_token m_stop;
    Clock::time_point m_start = Clock::now();
    std::mutex m_showing;
    std::set<std::size_t> m_doneJobs;
    Clock::time_point m_nextShowing = m_start + FirstShowing;
    std::vector<Job> m_jobs;
    std::vector<Root> m_roots;
    std::map<std::filesystem::path, std::vector<Neighbour>> m_neighbours;
    std::vector<Draft> m_drafts;
    std::vector<DraftOf<OutputFile>> m_outputSets;
    std::vector<DraftOf<Serving>> m_serving;
    LoadResult m_result;
    std::map<std::string, std::size_t> m_skippedPlaces; ///< by path
};

LoadResult loadSources(std::span<const Source> sources, const LoadOptions& options, std::stop_token stop)
{
    if (options.onProgress)
        options.onProgress({});
    Loading loading(options, std::move(stop));
    for (const Source& source : sources)
        loading.list(source);
    loading.read();
    return std::move(loading).result();
}

} // namespace

std::vector<Item> LoadResult::items() const
{
    std::vector<Item> all(runs.begin(), runs.end());
    all.insert(all.end(), serving.begin(), serving.end());
    all.insert(all.end(), outputSets.begin(), outputSets.end());
    return all;
}

LoadResult load(const std::vector<std::filesystem::path>& paths, const LoadOptions& options, std::stop_token stop)
{
    std::vector<Source> sources(paths.size());
    std::ranges::transform(paths, sources.begin(), [](const auto& path) { return Source{.path = path}; });
    return loadSources(sources, options, std::move(stop));
}

LoadResult loadText(std::string text, const std::string& label, const LoadOptions& options, std::stop_token stop)
{
    Source source{.path = pathFromUtf8(label), .size = text.size()};
    source.pastedText = std::make_shared<const std::string>(std::move(text));
    return loadSources({&source, 1}, options, std::move(stop));
}

} // namespace lockstep
