#include "models/review/following/FollowStatus.h"

#include "models/analysis/Outlook.h"

namespace lockstep {
namespace {

std::optional<Step> lastStepOf(const EvaluatedRun& run, const CompareOptions& options)
{
    const Series* series = run.run->series(options.metric);
    return series ? std::optional(series->steps.back()) : std::nullopt;
}

} // namespace

FollowStatus followStatusOf(const Evaluation& evaluation, const std::function<bool(const Run&)>& isStill)
{
    const CompareOptions& options = evaluation.options;
    const auto hasEnded = [&](const EvaluatedRun& run) { return hasReachedItsEnd(*run.run) || isStill(*run.run); };
    const auto hasPassed = [&](const EvaluatedRun& run, std::optional<Step> step) {
        return hasEnded(run) || (step && lastStepOf(run, options) >= step);
    };

    const auto candidates = evaluation.withRole(Role::Candidate);
    const auto repeats = evaluation.withRole(Role::Repeat);
    bool allEnded = !candidates.empty();
    bool anyCrashed = false;
    for (const EvaluatedRun* candidate : candidates) {
        const EvaluatedRun& baseline = evaluation.baselineOf(*candidate);
        std::vector<const EvaluatedRun*> references{&baseline};
        std::ranges::copy_if(repeats, std::back_inserter(references),
                             [&](const EvaluatedRun* repeat) { return repeat->baseline == baseline.id; });
        const bool referenceHasEnded = std::ranges::all_of(references, [&](const auto* run) { return hasEnded(*run); });
        if (canOnlyFail(*candidate->comparison, *baseline.run, *candidate->run, options.window, referenceHasEnded))
            return FollowStatus::OnlyFail;

        // Whatever else comes, this pair can't pass.
        if (hasCrashed(*candidate->run)) {
            anyCrashed = true;
            continue;
        }

        std::optional<Step> lastJudged = options.window.last;
        // What a candidate does past its baseline's end has a say, so one that goes on, or may, is waited for.
        const auto baselineEnd = lastStepOf(baseline, options);
        const bool awaitsItsEnd =
            !lastJudged && (candidate->run->plannedLastStep || lastStepOf(*candidate, options) > baselineEnd);
        if (baselineEnd && hasEnded(baseline) && !awaitsItsEnd)
            lastJudged = std::min(*baselineEnd, lastJudged.value_or(*baselineEnd));
        // A rule may judge an evaluation, a peak of memory or a speed that comes only after the last training step.
        const bool judgesMore = std::ranges::any_of(candidate->comparison->checks, [&](const CheckResult& result) {
            return result.check.metric != options.metric && result.outcome != CheckResult::Outcome::NotApplicable;
        });
        // So may the baseline's last evaluation or closing result, which a candidate must have too.
        if (std::ranges::count(candidate->comparison->reasons, "no-metric", &Finding::code) > 0)
            allEnded = allEnded && isStill(*candidate->run);
        references.push_back(candidate);
        allEnded = allEnded && std::ranges::all_of(references, [&](const EvaluatedRun* run) {
                       return judgesMore ? hasEnded(*run) : hasPassed(*run, lastJudged);
                   });
    }
    if (!allEnded)
        return FollowStatus::Open;
    return anyCrashed ? FollowStatus::Crashed : FollowStatus::Ended;
}

} // namespace lockstep
