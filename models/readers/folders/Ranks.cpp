#include "models/readers/folders/Ranks.h"

#include "models/readers/formats/FileNames.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>

namespace lockstep {
namespace {

using Certainty = RankPath::Certainty;

struct RankPattern {
    RE2 expression; ///< what stays before the rank, the rank, and what stays after it
    Certainty certainty;
};

// job.out and job.err are two streams of one job.
std::string withoutStream(std::string path)
{
    static const RE2 stream(R"((?:\.(?:out|err|stdout|stderr)|(/)std(?:out|err))(\.log|\.txt)?$)");
    RE2::Replace(&path, stream, R"(\1<stream>\2)");
    return path;
}

bool hasSameSteps(const Series& a, const Series& b)
{
    // Ranks of a job that was killed stop a record apart.
    const std::size_t shared = std::min(a.size(), b.size());
    return std::max(a.size(), b.size()) - shared <= 1 && a.steps.front() == b.steps.front()
           && a.steps[shared - 1] == b.steps[shared - 1];
}

} // namespace

RankPath rankPathOf(const std::string& path)
{
    static const std::array<RankPattern, 7> patterns{{
        {{R"((.*workerlog)\.(\d{1,6})())"}, Certainty::Sure},
        {{R"((.*\.(?:txt|log))\.rank_?(\d{1,6})())"}, Certainty::Sure},
        {{R"((.*/attempt_\d+)/(\d{1,6})(/std(?:out|err)\.log))"}, Certainty::Sure},
        {{R"((.*/)host_(\d{1,6})_[^/]+(\.output))"}, Certainty::Sure},
        {{R"((?i)(.*?)(?:[-_.]|\b)(?:(?:local|global)_?)?(?:rank|worker)[-_.]?(\d{1,6})((?:[-_.][^/]*)?(?:/[^/]+)?))"},
         Certainty::Likely},
        {{R"((?i)(.*?)(?:[-_.]|\b)(?:node|host|gpu|npu|card|device|proc)[-_]?(\d{1,6})((?:[-_.][^/]*)?))"},
         Certainty::Possible},
        {{R"((.*/)(\d{1,4})(_[^/]+))"}, Certainty::Possible},
    }};
    std::string before;
    std::string after;
    int rank = 0;
    for (const RankPattern& pattern : patterns) {
        if (!RE2::FullMatch(path, pattern.expression, &before, &rank, &after))
            continue;
        const std::string job = withoutStream(before + after);
        const bool isAllRank = before.ends_with('/');
        if (isAllRank && !after.starts_with('.'))
            after.erase(0, 1);
        const bool namesNothing = isAllRank && (after.empty() || after.starts_with('.'));
        return {job, before + (namesNothing ? "log" : after), rank, pattern.certainty};
    }
    return {withoutStream(path), path, -1, Certainty::Possible};
}

bool isErrorStreamOf(const std::string& path, const std::string& logPath)
{
    return stemOf(path) == stemOf(logPath) || withoutStream(path) == withoutStream(logPath);
}

bool endsInError(const Finding& finding)
{
    return finding.isOn(Topic::Crash, Topic::OutOfMemory);
}

bool tellsOfError(const Run& run)
{
    return std::ranges::any_of(run.findings, endsInError);
}

bool areRanksOfOneJob(std::span<const RankFile> files)
{
    const RankPath& last = files.back().path;
    if (last.certainty == Certainty::Sure)
        return true;
    std::vector<const Series*> losses;
    std::size_t withSteps = 0;
    for (const RankFile& file : files) {
        withSteps += file.run->metrics.empty() ? 0 : 1;
        // A rank that crashed stops where it likes.
        const Series* loss = file.run->series(metric::Loss);
        if (loss && (last.certainty != Certainty::Likely || !tellsOfError(*file.run)))
            losses.push_back(loss);
    }
    // Two streams of one job go together. Otherwise a file without steps may be another run, which crashed.
    if (last.rank < 0)
        return withSteps <= 1;
    // Ranks count from 0, or on a later node from a multiple of its devices.
    const int first = files.front().path.rank;
    const bool startsRight = first <= 0 || (files.size() >= 4 && first % std::ssize(files) == 0);
    const auto leaveGap = [](const RankFile& a, const RankFile& b) { return b.path.rank - a.path.rank > 1; };
    if (!startsRight || std::ranges::adjacent_find(files, leaveGap) != files.end())
        return false;
    if (last.certainty == Certainty::Possible)
        return losses.size() <= 1 && withSteps <= 1;
    return std::ranges::all_of(losses, [&](const Series* loss) { return hasSameSteps(*loss, *losses.front()); });
}

} // namespace lockstep
