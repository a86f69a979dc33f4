#include "models/review/following/OldLogs.h"

#include "models/review/RunIdentity.h"
#include "models/review/study/Study.h"
#include "models/sources/Files.h"

namespace lockstep {

OldLogs::OldLogs(Clock::time_point start, Clock::duration patience)
    : m_start(start)
    , m_grace(std::min<Clock::duration>(RanksApart, patience))
{
}

bool OldLogs::isOld(const Item& item, Clock::time_point now)
{
    const RunPtr run = item.as<Run>();
    const auto [entry, isNew] = m_seen.try_emplace({absolutePlace(*item), run ? run->placeInFile : 0});
    FirstSeen& first = entry->second;
    const auto written = std::ranges::max(item->sources, {}, &Source::modified).modified;
    if (isNew)
        first = {item->sources, fingerprintOf(item), {}, written >= m_start};
    if (first.isCurrent)
        return false;

    const auto isUntouched = [&](const Source& source) {
        return std::ranges::count(first.sources, stampOf(source), stampOf) > 0;
    };
    std::optional<Clock::time_point> currentFrom;
    if (!std::ranges::all_of(item->sources, isUntouched)) {
        // A job that appends to the old log prints its settings long before its first step.
        const Source& log = item->sources.front();
        const bool isRewritten = !isUntouched(log) && log.size <= first.sources.front().size;
        // Where the counter starts again just after the old part, the old steps may be another job's and not an epoch.
        const auto joinsJobs = [&](const Finding& finding) {
            return finding.isOn(Topic::AssumedEpochs) && finding.position
                   && finding.position->offset >= first.sources.front().size;
        };
        if (!isRewritten && std::ranges::any_of(item->findings, joinsJobs))
            return true;
        if (isRewritten || !run || !run->series(metric::Loss) || fingerprintOf(item) != first.fingerprint) {
            first.firstNewStep = first.firstNewStep.value_or(now);
            // The other ranks' files may be a moment behind.
            currentFrom = std::ranges::any_of(item->sources, isUntouched) ? *first.firstNewStep + m_grace : now;
        }
    }
    first.isCurrent = currentFrom && now >= *currentFrom;
    if (currentFrom && !first.isCurrent)
        m_due = std::min(*currentFrom, m_due.value_or(*currentFrom));
    return !first.isCurrent;
}

void OldLogs::setAside(ReviewState& state, Clock::time_point now)
{
    m_due.reset();
    const Study study = studyOf(state);
    std::vector<RunId> old;
    std::vector<Skipped> files;
    for (std::size_t i = 0; i < state.runs.size(); ++i) {
        RunEntry& entry = state.runs[i];
        // Answers have no roles, but those that were named as the baseline's are not waited for.
        const Role role = study.places[i].role;
        if ((role == Role::Candidate || role == Role::Uncompared) && entry.role != Role::Baseline
            && isOld(entry.read, now)) {
            old.push_back(entry.id);
            files.push_back({entry.read->sources.front(), Message("old-log"), true});
        }
    }
    for (const RunId id : old)
        state.remove(id);
    state.updateSkipped(files, {});
}

} // namespace lockstep
