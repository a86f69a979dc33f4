#pragma once

#include "models/readers/Loader.h"
#include "models/review/ReviewState.h"

// Gets a saved review's runs back from their logs. Both read and hash files, so keep them off the GUI thread.
namespace lockstep {

/// Reads every run that has a record. One that matches its record loses it; one that is missing or has changed keeps
/// it. Returns the files that could not be read and, if it is known which runs were `removed`, those that have
/// come since.
std::vector<Skipped> restoreRuns(std::vector<RunEntry>& entries, const std::set<std::string>* removed,
                                 const std::stop_token& stop = {});

/// Of runs that have been read, takes the record from those that match it.
void dropMatchingRecords(std::vector<RunEntry>& entries, const std::stop_token& stop = {});

/// Points the runs that still have a record at their logs in `fileOrFolder`, found by hash or, for a missing log, by
/// name; then reads them. Returns whether any was found.
bool relinkRuns(std::vector<RunEntry>& entries, const std::filesystem::path& fileOrFolder,
                const std::stop_token& stop = {});

} // namespace lockstep
