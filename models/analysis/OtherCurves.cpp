#include "models/analysis/OtherCurves.h"

#include "models/analysis/LastingGap.h"
#include "models/analysis/Resolution.h"
#include "models/analysis/Spacing.h"
#include "models/analysis/metrics/Reinforcement.h"

namespace lockstep {
namespace {

struct CurveOutcome {
    std::optional<CheckResult> broken;
    bool lacksSteps = false;
};

CurveOutcome hold(std::span<const LossCheck> checks, const Metrics& baseline, const Metrics& candidate,
                  const Window& window)
{
    CurveOutcome outcome;
    for (const auto& [check, whole, noise] : checks) {
        const MetricPair pair = whole.within(baseline, candidate, window);
        if (!pair.baseline || !pair.candidate || pair.aligned.matching == Matching::Unmatchable)
            continue;
        const CheckResult result = runSeriesCheck(check, pair, noise);
        if (result.outcome == CheckResult::Outcome::Broken && !isWithinRounding(result, pair, noise))
            return {result};
        outcome.lacksSteps = outcome.lacksSteps || !coverageDoubts(pair, window).empty();
    }
    return outcome;
}

Message withGap(Message message, const CheckResult& result)
{
    return std::move(message)
        .with("metric", result.check.metric)
        .with("delta", result.measured.value_or(NAN))
        .with("relative", result.measuredRelative.value_or(NAN));
}

/// Null on the side that has no such rank.
struct RankPair {
    int number = 0;
    const Metrics* baseline = nullptr;
    const Metrics* candidate = nullptr;
};

/// Another pipeline layout gives the ranks of the last stage other numbers, so as many ranks go in order.
std::vector<RankPair> rankPairsOf(const Run& baseline, const Run& candidate)
{
    std::vector<RankPair> pairs;
    const bool areAsMany = baseline.ranks.size() == candidate.ranks.size();
    auto next = baseline.ranks.begin();
    for (const auto& [number, metrics] : candidate.ranks) {
        const auto other = areAsMany ? next++ : baseline.ranks.find(number);
        pairs.push_back({number, other == baseline.ranks.end() ? nullptr : &other->second, &metrics});
    }
    for (const auto& [number, metrics] : baseline.ranks) {
        if (!areAsMany && !candidate.ranks.contains(number))
            pairs.push_back({number, &metrics, nullptr});
    }
    return pairs;
}

const Metrics& valuesOf(const Metrics* rank, const Run& run)
{
    return rank && !rank->empty() ? *rank : run.metrics;
}

/// A rank may have died without a word, on both sides alike.
bool stopsBeforeItsJob(const Metrics& rank, const Run& run, const Window& window)
{
    const auto own = rank.find(metric::Loss);
    const Series* whole = run.series(metric::Loss);
    if (own == rank.end() || own->second.empty() || !whole)
        return false;
    const Step end = std::min(whole->steps.back(), window.last.value_or(HUGE_VAL));
    return end - own->second.steps.back() > 2 * loggingInterval(own->second.steps);
}

bool isReward(std::string_view name)
{
    return metric::hasWord(name, {"reward", "rewards", "score_mean", "episodic_return", "ep_rew_mean"})
           && !metric::hasWord(name, {"std", "var", "min", "max", "loss", "time", "timing", "chosen", "rejected",
                                      "margins", "kl", "penalty"});
}

/// How far a curve beside the loss may be off. Empty for one that says nothing of how well the model has learnt.
std::optional<Tolerance> farFor(const std::string& name, const Run& run)
{
    if (isReward(name))
        return Tolerance{.rel = 0.25};
    if (name == metric::EvalLoss || name == "val" || std::ranges::count(run.sideLosses, name) > 0)
        return Tolerance{.rel = 0.1};
    // Three points of a hundred, since accuracies near zero are mostly chance.
    if (std::ranges::count(run.accuracies, name) > 0)
        return Tolerance{.abs = run.series(name)->values.back() > 1 ? 3 : 0.03, .rel = 0.1};
    return {};
}

/// The same for a closing result, which is a loss, a perplexity, a time or some kind of accuracy.
std::optional<Tolerance> farForResult(const std::string& name, double value)
{
    if (metric::hasWord(name, {"time", "best"}))
        return {};
    if (metric::hasWord(name, {"ppl", "perplexity"}))
        return Tolerance{.rel = 0.5};
    return Tolerance{.abs = metric::isLoss(name) ? 0.01 : value > 1 ? 3 : 0.03, .rel = 0.1};
}

/// One log may give an accuracy in percent, and the other as a share.
bool isHundredfold(double ratio)
{
    return std::abs(std::abs(std::log10(ratio)) - 2) < 0.04;
}

/// A curve's last value is judged with the rest of it, which shows its noise.
bool endsCurve(const Run& run, double result)
{
    return std::ranges::any_of(run.metrics, [&](const auto& entry) {
        return entry.second.size() > 1 && entry.second.values.back() == result;
    });
}

/// The first closing result that is far from the baseline's. Those of runs that end at other steps can't be compared.
std::optional<Finding> farResult(const LossCheck& loss)
{
    if (loss.pair.baseline->steps.back() != loss.pair.candidate->steps.back())
        return {};
    const auto& results = loss.pair.candidateRun->results;
    for (const auto& [name, before] : loss.pair.baselineRun->results) {
        const auto after = results.find(name);
        const auto far = farForResult(name, before);
        if (far && after != results.end() && !endsCurve(*loss.pair.baselineRun, before)
            && (std::abs(after->second - before) > std::max(far->at(before), loss.check.tolerance.at(before))
                || std::isfinite(after->second) != std::isfinite(before))
            && (metric::isLoss(name) || std::min(after->second, before) > 1 || !isHundredfold(after->second / before)))
            return Finding{Message("far-off/result")
                               .with("metric", name)
                               .with("baseline", before)
                               .with("candidate", after->second),
                           Severity::Warning};
    }
    return {};
}

/// The attempts that were replaced from their first step on.
std::vector<const Metrics*> wholeAttemptsOf(const Run& run, const Series& kept)
{
    std::vector<const Metrics*> attempts;
    for (const Attempt& attempt : run.replaced) {
        if (attempt.restartStep <= kept.steps.front() && attempt.metrics.contains(metric::Loss))
            attempts.push_back(&attempt.metrics);
    }
    return attempts;
}

} // namespace

std::vector<Finding> examineRanks(std::span<const LossCheck> checks, const Window& userWindow)
{
    const MetricPair& whole = checks.front().pair;
    const Run& baseline = *whole.baselineRun;
    const Run& candidate = *whole.candidateRun;
    std::vector<Finding> findings;
    const auto add = [&](Message message, int rank, Severity severity, std::optional<Step> step = {}) {
        if (std::ranges::none_of(findings, [&](const Finding& f) { return f.message.id() == message.id(); }))
            findings.push_back({std::move(message).with("rank", rank), severity, step});
    };
    std::optional<bool> isWholeCovered;
    for (const RankPair& rank : rankPairsOf(baseline, candidate)) {
        const Metrics& before = valuesOf(rank.baseline, baseline);
        const Metrics& after = valuesOf(rank.candidate, candidate);
        if (&before == &baseline.metrics && &after == &candidate.metrics)
            continue;
        const auto [broken, lacksSteps] = hold(checks, before, after, userWindow);
        const bool isMatched = rank.baseline && rank.candidate;
        // Values that nothing labels may have been printed in another order.
        if (broken && (baseline.ranksAreTurns || candidate.ranksAreTurns)) {
            add(withGap(Message("rank-unmatched/unlabelled"), *broken), rank.number, Severity::Warning, broken->step);
        } else if (broken && isMatched) {
            add(withGap(Message("check-broken/rank"), *broken), rank.number, Severity::Error, broken->step);
        } else if (broken) {
            add(rank.candidate ? Message("rank-unmatched/candidate") : Message("rank-unmatched/baseline"), rank.number,
                Severity::Warning, broken->step);
        } else if ((lacksSteps || stopsBeforeItsJob(after, candidate, userWindow)) && !baseline.ranksAreTurns
                   && !candidate.ranksAreTurns) {
            if (!isWholeCovered)
                isWholeCovered = coverageDoubts(whole, userWindow).empty();
            if (*isWholeCovered)
                add(Message("incomplete/rank"), rank.number, Severity::Warning);
        }
    }
    return findings;
}

std::vector<Finding> examineSideCurves(const LossCheck& loss, const Window& userWindow)
{
    const Run& baseline = *loss.pair.baselineRun;
    // Beside a reward, the losses are as noisy as the policy's.
    const bool isOfReward = isRewardOf(baseline, loss.pair.metric);
    std::vector<Finding> findings;
    for (const auto& [name, series] : baseline.metrics) {
        const auto far = farFor(name, baseline);
        if (name == loss.pair.metric || !far || (isOfReward && std::ranges::count(baseline.accuracies, name) == 0))
            continue;
        const MetricPair pair = MetricPair::of(baseline, *loss.pair.candidateRun, name, userWindow);
        const Tolerance tolerance{std::max(loss.check.tolerance.abs, far->abs),
                                  std::max(loss.check.tolerance.rel, far->rel)};
        const auto gap = pair.aligned.matching == Matching::Unmatchable ? std::nullopt : lastingGap(pair, tolerance);
        if (!gap || (std::ranges::count(baseline.accuracies, name) > 0 && isHundredfold(1 + gap->relative)))
            continue;
        const bool fails = isReward(name) && gap->delta < 0;
        Message message = fails ? Message("check-broken/reward") : Message("far-off");
        findings.push_back(
            {std::move(message).with("metric", name).with("relative", gap->relative).with("step", gap->step),
             fails ? Severity::Error : Severity::Warning, gap->step});
    }
    if (auto result = findings.empty() && !userWindow.last && !isOfReward ? farResult(loss) : std::nullopt)
        findings.push_back(std::move(*result));
    return findings;
}

bool shareReward(const Run& baseline, const Run& candidate)
{
    return std::ranges::any_of(
        baseline.metrics, [&](const auto& entry) { return isReward(entry.first) && candidate.series(entry.first); });
}

std::vector<Finding> examineEarlierModels(std::span<const LossCheck> checks)
{
    const MetricPair& whole = checks.front().pair;
    const auto before = wholeAttemptsOf(*whole.baselineRun, *whole.baseline);
    const auto after = wholeAttemptsOf(*whole.candidateRun, *whole.candidate);
    for (std::size_t i = 0; i < before.size(); ++i) {
        // A false start is no model, nor is a try that the last attempt repeats.
        if (2 * before[i]->at(metric::Loss).size() < whole.baseline->size())
            continue;
        const auto doubt = [i](Message message) {
            return std::vector<Finding>{{std::move(message).with("number", i + 1), Severity::Warning}};
        };
        const bool isRetried = !hold(checks, whole.baselineRun->metrics, *before[i], {}).broken;
        if (before.size() != after.size() && !isRetried)
            return doubt(Message("earlier-model/unmatched"));
        if (before.size() != after.size())
            continue;
        const auto [broken, lacksSteps] = hold(checks, *before[i], *after[i], {});
        if (broken)
            return doubt(withGap(Message("earlier-model/differs"), *broken));
        if (lacksSteps && !isRetried)
            return doubt(Message("earlier-model/unmatched"));
    }
    return {};
}

} // namespace lockstep
