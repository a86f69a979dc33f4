#include "models/readers/Gathering.h"

#include "models/readers/assemble/Health.h"
#include "models/readers/folders/ConfigApart.h"
#include "models/readers/folders/DumpsBeside.h"
#include "models/readers/folders/Grouping.h"
#include "models/readers/folders/ProfilesBeside.h"
#include "models/readers/folders/Ranks.h"
#include "models/readers/folders/ResultsBeside.h"
#include "models/readers/folders/RunNames.h"
#include "models/readers/folders/SetsAmongFiles.h"
#include "models/readers/folders/Trouble.h"
#include "models/readers/formats/FileNames.h"
#include "models/readers/formats/text/DialectCatalog.h"
#include "models/readers/inference/Siblings.h"
#include "models/readers/markers/Markers.h"
#include "models/readers/records/Combine.h"
#include "models/readers/speed/DerivedFigures.h"
#include "models/run/Ranges.h"
#include "models/sources/Secrets.h"

namespace lockstep {
namespace {

/// Findings and markers quote lines of the log, which may hold the secrets of its settings or others.
void maskQuotes(ItemInfo& item, Run* run = nullptr)
{
    SecretMasker masker;
    masker.learn(item.config);
    for (Finding& finding : item.findings)
        finding.message = masker.masked(finding.message);
    if (run) {
        for (auto& [mode, marker] : run->markers)
            masker.mask(marker.text);
        for (Doubt& doubt : run->doubts)
            doubt.message = masker.masked(doubt.message);
    }
}

/// What was read of a log, with or without steps.
const Run* logIn(const FileContents& file)
{
    return file.fragment ? &*file.fragment : file.has<Run>() ? file.runs()[0].get() : nullptr;
}

class Gathering {
public:
    Gathering(const FileList& listing, std::vector<std::vector<FileContents>> contents, const DialectCatalog* catalog,
              const std::stop_token& stop)
        : m_listing(listing)
        , m_catalog(catalog)
        , m_contents(std::move(contents))
    {
        std::vector<FileContents*> files;
        for (const FileList::Root& root : listing.roots) {
            for (const std::size_t place : root.own)
                std::ranges::transform(m_contents[place], std::back_inserter(files), [](auto& file) { return &file; });
        }
        settleSets(files, stop);
        for (const FileList::Root& root : listing.roots)
            gather(root);
    }

    LoadResult result() &&
    {
        // Answers come last and are named apart, so that a file of them beside a log doesn't lengthen the run's name.
        std::ranges::stable_partition(m_others, [](const OtherItem& other) { return !other.item.is<OutputFile>(); });
        std::vector<Unnamed> measured;
        std::vector<Unnamed> answers;
        measured.reserve(m_runs.size());
        for (LocatedRun& located : m_runs)
            measured.push_back({located.run, located.path});
        for (OtherItem& other : m_others)
            (other.item.is<OutputFile>() ? answers : measured).push_back({other.info, other.path});
        nameRuns(measured);
        nameRuns(answers);

        const auto markers = m_catalog ? m_catalog->markers() : allMarkers();
        const auto isLogFormat = [&](const std::string& format) { return format == "text" || dialectOf(format); };
        for (auto& [run, path] : m_runs) {
            markRequestedModes(run, *markers, isLogFormat);
            maskQuotes(run, &run);
            m_result.items.emplace_back(std::make_shared<Run>(std::move(run)));
        }
        for (auto& [item, info, path] : m_others) {
            maskQuotes(info);
            m_result.items.push_back(item.with(std::move(info)));
        }
        return std::move(m_result);
    }

private:
    /// One that is no run, and so is never joined with those of other files.
    struct OtherItem {
        Item item;
        ItemInfo info;
        std::string path;
    };

    const Dialect* dialectOf(const std::string& format)
    {
        if (!m_catalog && !m_allDialects)
            m_allDialects = allDialects();
        return (m_catalog ? *m_catalog : *m_allDialects).find(format);
    }

    void gather(const FileList::Root& root)
    {
        std::vector<FileContents> files;
        take(root.own, files);
        const bool isLoneFile = !root.isFolder && files.size() == 1 && files[0].source.members.empty();
        const TroubleJudge judge(files);
        const std::size_t ownFiles = files.size();
        if (isLoneFile && files.front().runs().size() == 1)
            addErrorStreams(root, files);
        std::vector<LocatedRun> runs = groupFiles(files);
        if (isLoneFile && runs.size() == 1)
            addCrashOfOtherRank(root, runs.front().run);
        if (isLoneFile && !runs.empty())
            take(root.profiles, files);
        take(root.dumpCompanions, files);
        attachDumps(files, runs);
        attachProfiles(files, runs);
        readAlike(mapped(runs, [](LocatedRun& one) { return &one.run; }));
        if (isLoneFile)
            addNeighbours(root, files);

        const std::string path = fullPath(root.source);
        ConfigBeside beside(files, isLoneFile ? std::string(folderOf(path)) : path);
        for (LocatedRun& located : runs) {
            beside.applyTo(located.run, located.path);
            beside.applyStatusTo(located.run, located.path);
            settlePlan(located.run);
        }
        // Only once the plan is settled: such a file may hold a default number of steps that was overridden.
        if (!isLoneFile)
            attachConfigsApart(files, runs);
        attachNonFiniteResults(files, runs);
        attachReports(files, runs);
        attachSummaries(files, runs);
        // The folders above the one that was opened say nothing of its runs.
        const std::size_t above = folderOf(isLoneFile ? folderOf(path) : path).size();
        for (LocatedRun& located : runs) {
            const auto isKnown = [&](const std::string& field) {
                const Dialect* dialect = dialectOf(located.run.format);
                return dialect && dialect->names(field);
            };
            settleFigures(located.run, located.path.substr(std::min(above, located.path.size())), isKnown);
        }
        std::ranges::move(runs, std::back_inserter(m_runs));

        bool isExplained = !runs.empty();
        for (FileContents& file : std::span(files).first(ownFiles)) {
            for (const Item& item : file.items) {
                if (item.is<Run>())
                    continue;
                m_others.push_back({item, *item, file.path});
                beside.applyTo(m_others.back().info, file.path);
                isExplained = file.isUsed = true;
            }
        }
        for (const FileContents& file : std::span(files).first(ownFiles)) {
            if (file.isUsed)
                continue;
            // A pattern such as * names the exports and the prompts too.
            const bool isTrouble = isLoneFile ? !file.skip.is(Skip::OwnExport, Skip::Prompts) : judge.isTrouble(file);
            skip({file.source, file.skip.message, isTrouble, file.skip.kind});
            isExplained = isExplained || isTrouble || isLoneFile;
        }
        for (const FileContents& file : files) {
            const bool hasCause = file.skip.is(Skip::Unreadable);
            if (file.isMissed)
                skip({file.source, hasCause ? file.skip.message : Message("unreadable/config"), true});
        }
        if (!isExplained)
            skip({root.source, Message("not-a-log/folder").with("count", ownFiles), true});
    }

    void take(std::span<const std::size_t> places, std::vector<FileContents>& files)
    {
        for (const std::size_t place : places)
            std::ranges::move(m_contents[place], std::back_inserter(files));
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
    void addErrorStreams(const FileList::Root& root, std::vector<FileContents>& files)
    {
        for (const std::size_t place : root.errorStreams) {
            for (FileContents& file : m_contents[place]) {
                const Run* stream = logIn(file);
                if (stream && stream->metrics.empty() && tellsOfError(*stream))
                    files.push_back(std::move(file));
            }
        }
    }

    // A job has crashed if any rank has, though only one was named.
    void addCrashOfOtherRank(const FileList::Root& root, Run& run) const
    {
        for (const std::size_t place : root.otherRanks) {
            for (const FileContents& file : m_contents[place]) {
                const Run* rank = logIn(file);
                if (!rank || !tellsOfError(*rank) || tellsOfError(run))
                    continue;
                Run errors{{.sources = {file.source}}};
                std::ranges::copy_if(rank->findings, std::back_inserter(errors.findings), endsInError);
                run = combineWithErrors({std::move(run), std::move(errors)});
            }
        }
    }

    // A file named on its own takes only settings from those beside it, but their names show whose settings they are.
    void addNeighbours(const FileList::Root& root, std::vector<FileContents>& files) const
    {
        if (root.configs.empty())
            return;
        std::set<std::string> subjects;
        for (const std::size_t place : root.configs) {
            for (const FileContents& file : m_contents[place]) {
                files.push_back({{.skip = file.skip, .settings = file.settings}, file.source, file.path});
                subjects.insert(NameFacts(file.path).subject);
            }
        }
        for (const FileList::Neighbour& neighbour : m_listing.neighbours.at(root.folder())) {
            if (!neighbour.mayBeConfig && subjects.contains(neighbour.name.subject))
                files.push_back({{}, neighbour.file.source, neighbour.path});
        }
    }

    const FileList& m_listing;
    const DialectCatalog* m_catalog;
    std::shared_ptr<const DialectCatalog> m_allDialects; ///< where no catalog was given, once one is needed
    std::vector<std::vector<FileContents>> m_contents;
    std::vector<LocatedRun> m_runs;
    std::vector<OtherItem> m_others;
    LoadResult m_result;
    std::map<std::string, std::size_t> m_skippedPlaces; ///< by path
};

} // namespace

LoadResult gatherItems(const FileList& listing, std::vector<std::vector<FileContents>> contents,
                       const DialectCatalog* catalog, const std::stop_token& stop)
{
    if (stop.stop_requested())
        return {.cancelled = true};
    return Gathering(listing, std::move(contents), catalog, stop).result();
}

} // namespace lockstep
