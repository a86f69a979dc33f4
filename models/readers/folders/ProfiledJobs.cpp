#include "models/readers/folders/ProfiledJobs.h"

#include "models/readers/formats/FileNames.h"
#include "models/readers/formats/profiles/ProfileFormats.h"
#include "models/run/Ranges.h"
#include "models/run/Recording.h"

#include <re2/re2.h>

#include <cmath>
#include <set>

namespace lockstep {
namespace {

/// One start of the profiler in one process.
struct Capture {
    ProfiledJob::Part part;
    const Recording* recording = nullptr;
    std::string path; ///< of its file, or of Ascend's folder
    std::vector<std::size_t> files;
};

const std::vector<RecordedStep>& stepsIn(const Recording& recording)
{
    return recording.devices.empty() ? recording.hostSteps : recording.devices.front().steps;
}

/// Ascend writes the same kernels in up to three forms. The table is the vendor's measure of them, but it knows nothing
/// of the host, so another form is better wherever it bears the table out.
std::size_t bestFormOf(const std::vector<std::size_t>& forms, std::span<const FileContents> files)
{
    const auto busyNs = [&](std::size_t file) {
        double ns = 0;
        for (const DeviceTime& device : files[file].profile.recording->devices)
            ns += device.whole.computeNs + device.whole.communicationNs;
        return ns;
    };
    const auto isTable = [&](std::size_t file) { return extensionOf(files[file].path) == "csv"; };
    const auto isWhole = [&](std::size_t file) { return !files[file].profile.recording->isCut; };
    const std::size_t measure = std::ranges::max(
        forms, {}, [&](std::size_t file) { return std::tuple(isWhole(file), isTable(file), busyNs(file)); });
    const auto isBetter = [&](std::size_t file) {
        return !isTable(file) && isWhole(file) && std::abs(busyNs(file) - busyNs(measure)) <= 0.01 * busyNs(measure);
    };
    const auto better = std::ranges::find_if(forms.rbegin(), forms.rend(), isBetter);
    return better == forms.rend() ? measure : *better;
}

void findRank(Capture& capture, std::span<const FileContents> files)
{
    static const RE2 info(R"(/profiler_info_(\d{1,7})\.json$)");
    static const RE2 named(R"((?i)(?:^|[^a-z])rank[-_.=]?(\d{1,7}))");
    int& rank = capture.part.rank = capture.recording->rank;
    for (const std::size_t file : capture.files) {
        if (rank < 0 && RE2::PartialMatch(files[file].path, info, &rank))
            capture.part.rankFile = file;
    }
    if (rank < 0 && !RE2::PartialMatch(nameOf(capture.path), named, &rank))
        RE2::FullMatch(nameOf(folderOf(capture.path)), named, &rank);
}

/// Empty for a file that is no part of a capture.
std::string_view placeOfCapture(const FileContents& file)
{
    if (const std::string_view folder = ascendFolderOf(file.path); !folder.empty() && file.skip.is(Skip::Profile))
        return folder;
    if (!file.profile.recording || file.profile.recording->isSummary)
        return {};
    // Ascend's files keep these names when they are copied out of their folder.
    const std::string stem = stemOf(file.path);
    return stem == "kernel_details" || stem == "trace_view" ? folderOf(file.path) : std::string_view(file.path);
}

std::vector<Capture> capturesIn(std::span<const FileContents> files)
{
    std::map<std::string_view, std::vector<std::size_t>> byPlace;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (const std::string_view place = placeOfCapture(files[index]); !place.empty())
            byPlace[place].push_back(index);
    }
    std::vector<Capture> captures;
    for (const auto& [path, indexes] : byPlace) {
        const auto forms =
            filtered(indexes, [&](std::size_t file) { return files[file].profile.recording != nullptr; });
        if (forms.empty())
            continue;
        const std::size_t best = bestFormOf(forms, files);
        findRank(
            captures.emplace_back(Capture{{best}, files[best].profile.recording.get(), std::string(path), indexes}),
            files);
    }
    return captures;
}

/// Profilers put the time into the names that they make.
std::pair<std::string, std::string> timeAndRestOf(const Capture& capture)
{
    static const RE2 time(R"([._](\d{10,})(\.pt\.trace|_ascend_))");
    std::string digits;
    std::string rest = capture.path;
    RE2::PartialMatch(rest, time, &digits);
    RE2::Replace(&rest, time, R"(\2)");
    return {digits, rest};
}

/// The path without what differs between the ranks of a job.
std::string jobPathOf(const Capture& capture)
{
    // HOST_PID.TIME.pt.trace.json and HOST_PID_TIME_ascend_pt say nothing of the job.
    static const RE2 automatic(R"([^/]*_\d+[._]\d{10,}(?:\.pt\.trace[^/]*|_ascend_\w+)$)");
    static const RE2 ending(R"((?:\.\d{10,})?\.pt\.trace\.json[^/]*$|_ascend_(?:pt|ms)$|\.sqlite$)");
    static const RE2 ranked(R"((?i)[-_.]?(?:rank|worker)[-_.=]?\d+([^/]*(?:/[^/]*)?)$)");
    static const RE2 nameless(R"(/[-_.]*(json[^/]*)?$)");
    std::string path = capture.path;
    RE2::Replace(&path, automatic, "trace");
    RE2::Replace(&path, ending, "");
    if (capture.part.rank >= 0 && !RE2::Replace(&path, ranked, R"(\1)"))
        RE2::Replace(&path, RE2(R"(([^\d]))" + std::to_string(capture.part.rank) + R"(([^\d/]*)$)"), R"(\1\2)");
    RE2::Replace(&path, nameless, "/trace");
    return path;
}

/// A rank comes twice in a job only where one process was profiled at other steps.
bool fitsWith(const Capture& capture, const Capture& other)
{
    if (capture.part.rank != other.part.rank)
        return capture.part.rank >= 0 && other.part.rank >= 0;
    const auto& steps = stepsIn(*capture.recording);
    const auto& otherSteps = stepsIn(*other.recording);
    return timeAndRestOf(capture).second == timeAndRestOf(other).second && !steps.empty() && !otherSteps.empty()
           && steps.front().number > otherSteps.back().number;
}

ProfiledJob jobOf(std::vector<Capture> captures, const std::string& path, bool sharesPath)
{
    static const RE2 ending(R"(\.pt\.trace\.json[^/]*$|_ascend_(?:pt|ms)$|\.sqlite$)");
    std::ranges::stable_sort(captures, {}, [](const Capture& capture) { return capture.part.rank; });
    ProfiledJob job{path, path};
    // The name keeps its rank and time where they may be all that tells it from another.
    if (sharesPath || captures.size() == 1) {
        job.ownPath = captures.front().path;
        RE2::Replace(&job.ownPath, ending, "");
    }
    // A rank by itself may be compared with its neighbour, which the folder's name would not tell it from.
    if (const std::string stem = stemOf(job.ownPath);
        captures.size() == 1 && captures.front().part.rank >= 0 && saysNothing(stem))
        job.name = stem;
    if (nameOf(job.ownPath) == "trace")
        job.ownPath = folderOf(job.ownPath);
    for (const Capture& capture : captures) {
        job.parts.push_back(capture.part);
        job.files.insert(job.files.end(), capture.files.begin(), capture.files.end());
    }
    return job;
}

} // namespace

std::vector<ProfiledJob> profiledJobs(std::span<const FileContents> files)
{
    std::vector<Capture> captures = capturesIn(files);
    std::ranges::stable_sort(captures, {}, [](const Capture& capture) { return timeAndRestOf(capture).first; });
    std::map<std::string, std::vector<std::vector<Capture>>> byPath;
    for (Capture& capture : captures) {
        const auto takesIt = [&](const std::vector<Capture>& job) {
            const Recording& first = *job.front().recording;
            return first.worldSize == capture.recording->worldSize && first.deviceName == capture.recording->deviceName
                   && std::ranges::all_of(job, [&](const Capture& other) { return fitsWith(capture, other); });
        };
        auto& jobs = byPath[jobPathOf(capture)];
        const auto job = std::ranges::find_if(jobs, takesIt);
        (job == jobs.end() ? jobs.emplace_back() : *job).push_back(std::move(capture));
    }
    std::vector<ProfiledJob> all;
    for (auto& [path, jobs] : byPath) {
        for (std::vector<Capture>& job : jobs)
            all.push_back(jobOf(std::move(job), path, jobs.size() > 1));
    }
    return all;
}

void addRecordings(Run& run, const ProfiledJob& job, std::span<const FileContents> files)
{
    std::set<int> ranks;
    for (const ProfiledJob::Part& part : job.parts) {
        const FileContents& file = files[part.file];
        const auto recording = std::make_shared<Recording>(*file.profile.recording);
        recording->rank = part.rank;
        ranks.insert(part.rank);
        if (run.format.empty())
            run.format = recording->format;
        run.sources.push_back(file.source);
        if (part.rankFile)
            run.sources.push_back(files[*part.rankFile].source);
        addProfile(run, file.source, {recording});
    }
    if (ranks.size() > 1 && run.metrics.empty())
        run.findings.push_back({Message("grouped/ranks").with("count", ranks.size())});
}

void timeByProfiles(Run& run)
{
    std::map<Step, std::pair<double, double>> sums; // of ns and of devices
    const auto add = [&](const std::vector<RecordedStep>& steps) {
        for (const RecordedStep& step : steps) {
            sums[step.number].first += step.split.spanNs();
            ++sums[step.number].second;
        }
    };
    for (const Profile& profile : run.profiles) {
        if (!profile.recording)
            continue;
        add(profile.recording->hostSteps);
        for (const DeviceTime& device : profile.recording->devices)
            add(device.steps);
    }
    // With no log, the verdict would rest on what is left of the file.
    if (std::ranges::any_of(run.profiles, [](const Profile& one) { return one.recording && one.recording->isCut; }))
        run.findings.push_back(badRecord(Message("bad-record/damaged-file")));
    Series times{std::string(FromProfile), {Averaging::Kind::SingleStep}};
    for (const auto& [step, sum] : sums)
        times.append(step, sum.first / sum.second / 1e6);
    if (!times.empty())
        run.metrics[metric::StepTimeMs] = std::move(times);
}

} // namespace lockstep
