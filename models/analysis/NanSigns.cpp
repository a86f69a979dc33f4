#include "models/analysis/NanSigns.h"

#include "models/analysis/Blocks.h"
#include "models/analysis/LossScaler.h"
#include "models/analysis/metrics/Globs.h"

#include <array>

namespace lockstep {
namespace {

using metric::mentions;

bool countsSteps(std::string_view name)
{
    return mentions(name, "iter") || mentions(name, "step") || mentions(name, "update") || mentions(name, "batches");
}

bool countsNaN(const std::string& name)
{
    std::string words = ' ' + name + ' ';
    std::ranges::replace_if(words, [](char c) { return c == '_' || c == '-' || c == '/'; }, ' ');
    return mentions(words, " nans ")
           || (mentions(words, " nan ") && (countsSteps(name) || mentions(name, "count") || mentions(name, "num")));
}

bool flagsSkips(std::string_view name)
{
    return name.ends_with("overflow") || name.ends_with("found_inf");
}

std::optional<Step> firstCountedNaN(const Run& run)
{
    const LossScaler scaler(run, run.metrics);
    for (const auto& [name, counts] : run.metrics) {
        if (!countsNaN(name))
            continue;
        for (std::size_t i = 0; i < counts.size(); ++i) {
            const Step step = counts.steps[i];
            if (counts.values[i] > (i > 0 ? counts.values[i - 1] : 0) && !scaler.skipped({step, step}))
                return step;
        }
    }
    return {};
}

/// Where the skips begin that are more than a loss scaler needs.
std::optional<Step> firstOfTooMany(const std::string& name, const Series& counts)
{
    const bool isFlag = flagsSkips(name);
    // Megatron counts since its last record; others, such as DeepSpeed, since the start.
    bool isTotal = !isFlag && !name.starts_with("number of");
    for (std::size_t i = 1; isTotal && i < counts.size(); ++i)
        isTotal = counts.values[i] >= counts.values[i - 1];
    const Step interval = isFlag ? 1 : std::max<Step>(loggingInterval(counts.steps), 1);
    std::size_t skips = 0;
    std::size_t inRow = 0;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const double count = counts.values[i] - (isTotal && i > 0 ? counts.values[i - 1] : 0);
        inRow = 2 * count > interval ? inRow + 1 : 0;
        skips += inRow > 0 ? 1 : 0;
        const bool isAtStart = inRow == i + 1;
        if (inRow > (isAtStart ? LossScaler::MostAtStart : LossScaler::MostLater)
            || (inRow > 1 && inRow == counts.size()) || !LossScaler::areFew(skips, counts.size()))
            return counts.steps[i + 1 - inRow];
    }
    return {};
}

std::optional<Step> firstNeedlessSkip(const Run& run)
{
    for (const auto& [name, counts] : run.metrics) {
        const bool isSkips = flagsSkips(name) || name == "skipped" || (mentions(name, "skip") && countsSteps(name));
        if (const auto step = isSkips && !counts.empty() ? firstOfTooMany(name, counts) : std::nullopt)
            return step;
    }
    // Where nothing counts skips, a norm that is hardly ever finite shows them, even if the other run's is the same.
    const Series* norms = run.series(metric::GradNorm);
    const auto isSkip = [](double norm) { return !std::isfinite(norm); };
    const auto first = norms ? firstWhere(norms->values, {0, norms->size()}, isSkip) : std::nullopt;
    if (first && isSkip(norms->values.back())
        && 2 * std::ranges::count_if(norms->values, isSkip) > std::ssize(norms->values))
        return norms->steps[*first];
    return {};
}

/// A loss that converges to 0 comes near it first.
std::optional<Step> firstOfLastZeros(const Run& run)
{
    constexpr double ShareOfFirst = 0.05;
    const Series* loss = run.series(metric::Loss);
    std::size_t end = loss ? loss->size() : 0;
    while (end > 0 && loss->values[end - 1] == 0)
        --end;
    const bool drops = end > 0 && end + 2 < loss->size() && loss->values[0] > 0
                       && loss->values[end - 1] > ShareOfFirst * loss->values[0];
    return drops ? std::optional(loss->steps[end]) : std::nullopt;
}

/// A batch may give no gradient, but not every batch. Without clipping, some trainers print 0 and compute no norm.
std::optional<Step> firstOfLastZeroNorms(const Run& run, const Run& other)
{
    const Series* norms = run.series(metric::GradNorm);
    const Series* wanted = other.series(metric::GradNorm);
    const auto isOff = [&](const char* key) { return run.config.number(key) == 0; };
    if (!norms || !wanted
        || std::ranges::any_of(std::array{"arg.clip_grad", "arg.max_grad_norm", "arg.grad_clip"}, isOff))
        return {};
    std::size_t end = norms->size();
    while (end > 0 && norms->values[end - 1] == 0)
        --end;
    if (end > 0 && norms->size() - end <= LossScaler::MostLater)
        return {};
    const IndexRange alongside = indicesIn(wanted->steps, {norms->steps[end], norms->steps.back()});
    std::size_t positive = 0;
    for (std::size_t i = alongside.begin; i < alongside.end; ++i)
        positive += wanted->values[i] > 0 ? 1 : 0;
    return 2 * positive > alongside.size() ? std::optional(norms->steps[end]) : std::nullopt;
}

std::optional<Step> firstReportedNaN(const Run& run)
{
    const auto told = std::ranges::find(run.findings, "nan-reported", &Finding::code);
    return told == run.findings.end() ? std::nullopt : told->step;
}

/// A value that is NaN has been judged already, and the words are about that.
bool hasNonFiniteLoss(const Run& run)
{
    return std::ranges::any_of(run.metrics, [](const auto& entry) {
        const auto& [name, series] = entry;
        return (name == metric::Loss || name == metric::EvalLoss)
               && firstWhere(series.values, {0, series.size()}, [](double value) { return !std::isfinite(value); });
    });
}

/// JSON has no NaN, so many writers put null, and tables leave the cell empty.
std::optional<Step> firstMissingNorm(const Run& run, const Run& other)
{
    const Series* norms = run.series(metric::GradNorm);
    const Series* loss = run.series(metric::Loss);
    const Series* wanted = other.series(metric::GradNorm);
    if (!norms || !loss || !wanted || norms->size() < 2)
        return {};
    const Step interval = loggingInterval(norms->steps);
    for (std::size_t i = 0; i < norms->size(); ++i) {
        const bool isLast = i + 1 == norms->size();
        const std::size_t most = isLast ? LossScaler::MostAtEnd : LossScaler::MostLater;
        const StepRange gap{norms->steps[i] + interval, isLast ? loss->steps.back() : norms->steps[i + 1] - interval};
        if (gap.last - gap.first >= static_cast<Step>(most) * interval && indicesIn(loss->steps, gap).size() > most
            && indicesIn(wanted->steps, gap).size() > most)
            return gap.first;
    }
    return {};
}

/// Where evaluations were due and stay away, while training and the other run's evaluations go on.
std::optional<Step> firstMissingEvaluation(const Run& run, const Run& other)
{
    const Series* own = run.series(metric::EvalLoss);
    const Series* loss = run.series(metric::Loss);
    const Series* wanted = other.series(metric::EvalLoss);
    if (run.hasNullEvaluation && loss && wanted && wanted->steps.back() >= loss->steps.back()
        && (!own || own->steps.back() < wanted->steps.back()))
        return wanted->steps.back();
    if (!own || !loss || !wanted)
        return {};
    const Step last = own->steps.back();
    const Step end = loss->steps.back();
    const std::size_t next = wanted->steps.upperBound(last);
    if (next == wanted->size())
        return {};
    const Step due = wanted->steps[next];
    // An evaluation before training says nothing of the schedule.
    const bool showsSchedule = own->size() > 1 || 2 * (last - loss->steps[0]) >= due - last;
    if (showsSchedule && next == own->size() && wanted->indexOf(last) && due < end)
        return due;
    return {};
}

/// The first curve that stops while the loss and the other run's curve go on, and the step at which it was due.
std::pair<std::string, std::optional<Step>> firstStoppedCurve(const Run& run, const Run& other)
{
    const Series* loss = run.series(run.rewards.empty() ? metric::Loss : run.rewards.front());
    if (!loss)
        return {};
    const Step end = loss->steps.back();
    for (const auto& [name, own] : run.metrics) {
        const Series* wanted = other.series(name);
        // A tracker may lose its last few records, and the grad norm's may be skipped steps.
        const Step least = name == metric::EvalLoss ? 0 : (end - loss->steps.front()) / 10;
        if (!wanted || own.size() < 2 || end - own.steps.back() <= least || name == metric::GradNorm
            || isBookkeeping(run, name))
            continue;
        Step widest = 0;
        for (std::size_t i = 1; i < own.size(); ++i)
            widest = std::max(widest, own.steps[i] - own.steps[i - 1]);
        const Step due = own.steps.back() + widest;
        if (due + widest <= end && indicesIn(wanted->steps, {due, end}).size() > 1)
            return {name, due};
    }
    return {};
}

} // namespace

std::optional<Finding> oneSidedNanSign(const Run& baseline, const Run& candidate, Step last)
{
    const auto signOf = [last](const Run& run, const Run& other) -> std::optional<Finding> {
        const auto alone = [&](auto first) {
            const std::optional<Step> step = first(run);
            return step && first(other) ? std::nullopt : step;
        };
        const bool isTold = hasNonFiniteLoss(run) || hasNonFiniteLoss(other);
        const auto [stopped, due] = firstStoppedCurve(run, other);
        const auto signs = std::to_array<std::pair<Message, std::optional<Step>>>({
            {Message("non-finite/counted"), isTold ? std::nullopt : alone(firstCountedNaN)},
            {Message("non-finite/skipped"), firstNeedlessSkip(run)},
            {Message("non-finite/zero"), firstOfLastZeros(run)},
            {Message("non-finite/zero-norm"), firstOfLastZeroNorms(run, other)},
            {Message("non-finite/reported"), isTold ? std::nullopt : alone(firstReportedNaN)},
            {Message("non-finite/missing-norm").with("metric", std::string(metric::GradNorm)),
             firstMissingNorm(run, other)},
            {Message("non-finite/missing-norm").with("metric", std::string(metric::EvalLoss)),
             firstMissingEvaluation(run, other)},
            {Message("non-finite/missing-norm").with("metric", stopped), due},
        });
        for (const auto& [message, step] : signs) {
            if (step && *step <= last)
                return Finding{Message(message).with("name", run.name).with("step", *step), Severity::Warning, step};
        }
        return {};
    };
    const auto sign = signOf(candidate, baseline);
    return sign ? sign : signOf(baseline, candidate);
}

} // namespace lockstep
