#pragma once

#include "models/analysis/time/TimeChange.h"

#include <QStringList>

// The words for where the time went. All of it is plain text.
namespace lockstep {

/// A candidate against its baseline, or else a run by itself.
struct TimeSubject {
    struct Side {
        RunPtr run;
        QString name;
    };

    std::shared_ptr<const TimeChange> time; ///< null without timers or profiles
    Side baseline; ///< the same as the candidate, for a run by itself
    Side candidate;
};

QString categoryLabel(Category category);
/// With `isAlone` it also names the part that it lies in, as "Idle: loading data".
QString partLabel(const TimePart& part, bool isAlone);
/// "12.3" and "+12.3", with as many decimals as a step of that length deserves.
QString msText(double ms, double stepMs);
QString signedMsText(double ms, double stepMs);

/// "400.0 → 490.0 ms a step (+22.5%), by the log's timers"
QString stepChangeText(const Breakdown& breakdown, bool isOfOneRun);
/// The same as a sentence that names both runs.
QString timeAgainstText(const Breakdown& breakdown, const QString& candidate, const QString& baseline);
/// Follows that sentence. Empty where the step hardly changed.
QString largestChangeText(const Breakdown& breakdown);
/// Which rank the others wait for, and what to keep in mind.
QStringList timeNotes(const TimeSubject& subject, const Breakdown& breakdown);

/// "12 kernels, 8,000 ns in 40 launches", or "rank 3, 1 device, NVIDIA A100"
QString profileText(const Profile& profile);
/// "12 → 9 kernels, 8,000 → 6,000 ns (-25%), 1 new, 4 gone"
QString kernelChangeText(const WorkComparison& work);

} // namespace lockstep
