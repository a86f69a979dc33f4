#include "models/readers/folders/ProfilesBeside.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/formats/FileNames.h"

#include <re2/re2.h>

#include <set>

namespace lockstep {
namespace {

bool isRecording(std::string_view path)
{
    return path.ends_with(".nsys-rep") || path.ends_with(".qdrep");
}

/// `gpt_cuda_gpu_kern_sum.csv`, `gpt.nsys-rep` and `gpt.log` are all about `gpt`.
std::string profileSubject(std::string_view path)
{
    static const RE2 role("(?:(?:^|_)(?:nsys|rep|qdrep|stats|profile|prof|report\\d*|kernels|gpukernsum|"
                          "cuda_gpu_kern(?:_gb)?_sum|output|summary))+$|^(?:(?:nsys|profile)_)+");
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

LocatedRun* ownerOf(const FileContents& file, std::vector<LocatedRun>& runs, bool isOnlySubject)
{
    std::vector<LocatedRun*> beside;
    for (LocatedRun& located : runs) {
        if (homeOf(located.path) == homeOf(file.path) || located.path == homeOf(file.path))
            beside.push_back(&located);
    }
    if (beside.size() == 1 && isOnlySubject)
        return beside.front();
    const std::string subject = profileSubject(file.path);
    std::erase_if(beside, [&](const LocatedRun* located) { return profileSubject(located->path) != subject; });
    return beside.size() == 1 ? beside.front() : nullptr;
}

} // namespace

bool isNamedLikeProfile(std::string_view path)
{
    static const RE2 named("nsys|qdrep|kern_?(?:gb_)?sum|kernels");
    return RE2::PartialMatch(normalName(nameOf(path)), named);
}

bool isProfileOf(std::string_view path, std::string_view logPath)
{
    return profileSubject(path) == profileSubject(logPath);
}

void attachProfiles(std::span<FileContents> files, Grouped& grouped)
{
    const bool standAlone = grouped.runs.empty() && std::ranges::none_of(files, &Contents::has<Serving>);
    std::vector<std::size_t> loose;
    std::map<std::string_view, std::set<std::string>> subjects;
    grouped.isUsed.resize(files.size());
    for (std::size_t index = 0; index < files.size(); ++index) {
        FileContents& file = files[index];
        const bool isSummary = !file.profile.kernels.empty();
        if (isSummary && standAlone) {
            grouped.runs.push_back({Run{{.format = "nsys", .sources = {file.source}}}, file.path});
            addProfile(grouped.runs.back().run, file.source, std::move(file.profile));
            grouped.isUsed[index] = true;
        } else if (isSummary || isRecording(file.path)) {
            loose.push_back(index);
            subjects[homeOf(file.path)].insert(profileSubject(file.path));
        }
    }
    for (const std::size_t index : loose) {
        FileContents& file = files[index];
        if (LocatedRun* owner = ownerOf(file, grouped.runs, subjects[homeOf(file.path)].size() == 1)) {
            addProfile(owner->run, file.source, std::move(file.profile));
            grouped.isUsed[index] = true;
        }
    }
}

} // namespace lockstep
