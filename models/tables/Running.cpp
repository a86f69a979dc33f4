#include "models/tables/Running.h"

#include "models/analysis/Outlook.h"
#include "models/analysis/RunHealth.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Tr.h"

#include <algorithm>
#include <array>

namespace lockstep {
namespace {

/// Long enough for a checkpoint or an evaluation. After it, a job may have died without a word.
constexpr std::chrono::minutes LongestSilence{10};

bool endsWithMoreSteps(const Finding& reason)
{
    constexpr std::array Ids{"incomplete/candidate-ends", "incomplete/candidate-plan", "incomplete/baseline",
                             "incomplete/baseline-plan",  "few-shared-steps/one",      "few-shared-steps/some",
                             "window/not-covered",        "check-not-run/no-points"};
    return std::ranges::count(Ids, reason.message.id()) > 0;
}

bool isWellSoFar(const Comparison& result)
{
    return result.verdict == Verdict::Inconclusive && !result.judged.empty() && result.outliers.empty()
           && std::ranges::count(result.checks, CheckResult::Outcome::Broken, &CheckResult::outcome) == 0
           && std::ranges::all_of(result.reasons, endsWithMoreSteps);
}

} // namespace

std::set<RunId> runningWell(const Evaluation& evaluation, std::filesystem::file_time_type now)
{
    const auto isFresh = [now](const Source& source) { return source.modified > now - LongestSilence; };
    std::set<RunId> ids;
    for (const EvaluatedRun* candidate : evaluation.withRole(Role::Candidate)) {
        const Run& run = *candidate->run;
        if (candidate->comparison && isWellSoFar(*candidate->comparison) && std::ranges::any_of(run.sources, isFresh)
            && !hasReachedItsEnd(run) && !healthOf(run).hasFailed())
            ids.insert(candidate->id);
    }
    return ids;
}

Step lastJudgedStep(const Comparison& comparison)
{
    return comparison.aligned.steps[comparison.judged.end - 1];
}

std::optional<Headline> runningHeadline(const Evaluation& evaluation, const std::set<RunId>& running)
{
    const auto isOfRunning = [&](const Reason& reason) {
        return reason.scope == Reason::Scope::Pair && reason.item && running.contains(*reason.item);
    };
    if (running.empty() || !std::ranges::all_of(evaluation.reasons, isOfRunning))
        return {};
    const EvaluatedRun& first = *evaluation.find(*running.begin());
    const bool isOne = running.size() == 1;
    return Headline{.badge = Tr::tr("RUNNING"),
                    .title = isOne ? Tr::tr("%1 is running, and within tolerance so far, up to step %2.")
                                         .arg(printable(first.shownName()), stepText(lastJudgedStep(*first.comparison)))
                                   : Tr::tr("%1 runs are running, and within tolerance so far.").arg(running.size()),
                    .reason = isOne ? Tr::tr("The verdict stays inconclusive until it ends.")
                                    : Tr::tr("The verdict stays inconclusive until they end."),
                    .view = View::Curves,
                    .run = first.id};
}

} // namespace lockstep
