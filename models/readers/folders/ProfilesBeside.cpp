#include "models/readers/folders/ProfilesBeside.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/folders/ProfiledJobs.h"
#include "models/readers/formats/FileNames.h"
#include "models/readers/formats/profiles/ProfileFormats.h"

#include <re2/re2.h>

#include <set>

namespace lockstep {
namespace {

/// `gpt_cuda_gpu_kern_sum.csv`, `gpt.nsys-rep` and `gpt.log` are all about `gpt`.
std::string profileSubject(std::string_view path)
{
    static const RE2 role("(?:(?:^|_)(?:nsys|rep|qdrep|stats|profile|prof|report\\d*|kernels|gpukernsum|"
                          "cuda_gpu_kern(?:_gb)?_sum|output|summary|sqlite|pt|(?:torch_|paddle_|npu_)?"
                          "(?:traces?|profil(?:es?|er|ing))))+$|^(?:(?:nsys|profile|trace)_)+");
    std::string subject = normalName(stemOf(path));
    RE2::GlobalReplace(&subject, role, "");
    return subjectOf(subject);
}

/// The folder that a profile speaks for: its own, or the one above a folder of profiles.
std::string_view homeOf(std::string_view path)
{
    const std::string_view folder = folderOf(path);
    return profileSubject(folder).empty() ? folderOf(folder) : folder;
}

LocatedRun* ownerOf(std::string_view path, std::vector<LocatedRun>& runs, bool isOnlySubject)
{
    std::vector<LocatedRun*> beside;
    for (LocatedRun& located : runs) {
        if (homeOf(located.path) == homeOf(path) || located.path == homeOf(path))
            beside.push_back(&located);
    }
    if (beside.size() == 1 && isOnlySubject)
        return beside.front();
    const std::string subject = profileSubject(path);
    std::erase_if(beside, [&](const LocatedRun* located) { return profileSubject(located->path) != subject; });
    return beside.size() == 1 ? beside.front() : nullptr;
}

/// Profilers make folders of their own, so a job that says nothing of itself is also tried as each folder above it.
LocatedRun* ownerOfJob(std::string_view path, std::vector<LocatedRun>& runs, bool isOnlySubject)
{
    static const RE2 ofProfiler(R"((?:iteration|step)_\d+|tb|tensorboard|plugins)");
    for (; !path.empty(); path = folderOf(path)) {
        if (LocatedRun* owner = ownerOf(path, runs, isOnlySubject))
            return owner;
        if (const std::string subject = profileSubject(path); !subject.empty() && !RE2::FullMatch(subject, ofProfiler))
            break;
    }
    return nullptr;
}

void attachRecordings(std::span<FileContents> files, std::vector<LocatedRun>& runs)
{
    const bool standAlone = std::ranges::all_of(files, [](const FileContents& file) { return file.items.empty(); });
    const std::vector<ProfiledJob> jobs = profiledJobs(files);
    std::map<std::string_view, std::set<std::string>> subjects;
    for (const ProfiledJob& job : jobs)
        subjects[homeOf(job.path)].insert(profileSubject(job.path));
    std::vector<LocatedRun> alone;
    for (const ProfiledJob& job : jobs) {
        const bool isOnlyJob = standAlone ? jobs.size() == 1 : subjects[homeOf(job.path)].size() == 1;
        LocatedRun* owner = ownerOfJob(job.path, runs, isOnlyJob);
        if (!owner && !standAlone)
            continue;
        Run& run = owner ? owner->run : alone.emplace_back(LocatedRun{Run{{.name = job.name}}, job.ownPath}).run;
        addRecordings(run, job, files);
        if (standAlone)
            timeByProfiles(run);
        for (const std::size_t index : job.files)
            files[index].isUsed = true;
    }
    std::ranges::move(alone, std::back_inserter(runs));
}

} // namespace

bool isNamedLikeProfile(std::string_view path)
{
    static const RE2 named("nsys|qdrep|kern_?(?:gb_)?sum|kernels|trace_json|_sqlite$");
    return RE2::PartialMatch(normalName(nameOf(path)), named);
}

bool isProfileOf(std::string_view path, std::string_view logPath)
{
    return profileSubject(path) == profileSubject(logPath);
}

void attachProfiles(std::span<FileContents> files, std::vector<LocatedRun>& runs)
{
    const bool standAlone = runs.empty() && std::ranges::none_of(files, &Contents::has<Serving>);
    std::vector<FileContents*> loose;
    std::map<std::string_view, std::set<std::string>> subjects;
    for (FileContents& file : files) {
        const bool isSummary = !file.profile.kernels.empty();
        if (isSummary && standAlone) {
            runs.push_back({Run{{.format = "nsys", .sources = {file.source}}}, file.path});
            addProfile(runs.back().run, file.source, std::move(file.profile));
            file.isUsed = true;
        } else if (isSummary || isOnlyForViewer(file.path)) {
            loose.push_back(&file);
            subjects[homeOf(file.path)].insert(profileSubject(file.path));
        }
    }
    attachRecordings(files, runs);
    for (FileContents* file : loose) {
        if (LocatedRun* owner = ownerOf(file->path, runs, subjects[homeOf(file->path)].size() == 1)) {
            addProfile(owner->run, file->source, std::move(file->profile));
            file->isUsed = true;
        }
    }
}

} // namespace lockstep
