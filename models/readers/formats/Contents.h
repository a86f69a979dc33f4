#pragma once

#include "models/readers/records/ItemsOf.h"
#include "models/readers/records/Reading.h"

#include <algorithm>

namespace lockstep {

struct DumpFile;

struct ProfileContents {
    std::shared_ptr<const Recording> recording; ///< null if the file is no profile
    std::vector<Kernel> kernels; ///< of a kernel summary
    bool isPartial = false; ///< the report's own percentages show that rows are missing
};

/// What the output of a job that doesn't train tells, or a summary.
struct Report {
    std::map<std::string, double> figures; ///< the last value of each result
    bool isFinished = false;
    bool hasFailed = false;
    bool listsStatuses = false; ///< it is a table of jobs, of which none went wrong
};

/// What a file's bytes hold.
struct Contents {
    /// Runs get their sources when files are grouped, and have a name only if the file holds several.
    std::vector<Item> items;
    SkipReason skip; ///< why it has no items
    /// It has the fields of answers, but was taken for a data set or a run.
    bool mayHoldAnswers = false;

    // What counts only as a part of an item from another file.
    std::optional<Run> fragment; ///< text without steps: another rank's output, or stderr
    std::vector<Argument> settings;
    std::optional<Report> report;
    ProfileContents profile;
    std::shared_ptr<const DumpFile> dump;

    std::vector<RunPtr> runs() const { return itemsOf<Run>(items); }
    template <typename Kind>
    bool has() const
    {
        return std::ranges::any_of(items, &Item::is<Kind>);
    }
    bool hasOnlyRuns() const { return std::ranges::all_of(items, &Item::is<Run>); }
    bool hasLoss() const;
    /// Whether a run has a loss or step times.
    bool trains() const;
};

/// Checks the health of the runs, and makes them items.
Contents contentsOf(Reading reading);
/// Gives the run a profile, and a warning if a part of it is missing.
void addProfile(Run& run, const Source& source, ProfileContents profile);

} // namespace lockstep
