#pragma once

#include "models/readers/files/FileContents.h"

namespace lockstep {

/// The recordings of one job: one for each rank, and for each time that the profiler was started.
struct ProfiledJob {
    struct Part {
        std::size_t file = 0;
        int rank = -1;
        std::optional<std::size_t> rankFile; ///< whose name states the rank
    };

    std::string path; ///< without the rank, by which it finds its log
    std::string ownPath; ///< to name it by, if it stands alone
    std::string name; ///< where that path would not do
    std::vector<Part> parts; ///< by rank
    std::vector<std::size_t> files; ///< with those that repeat what the parts hold
};

std::vector<ProfiledJob> profiledJobs(std::span<const FileContents> files);
void addRecordings(Run& run, const ProfiledJob& job, std::span<const FileContents> files);
/// Gives a run that has no log the times of its profiles' steps.
void timeByProfiles(Run& run);

} // namespace lockstep
