#include "models/analysis/Guesses.h"

#include "models/analysis/Aligned.h"
#include "models/analysis/Spacing.h"

namespace lockstep {
namespace {

const Finding* findingOf(const Run& run, std::string_view id)
{
    const auto found = std::ranges::find_if(run.findings, [id](const Finding& f) { return f.message.id() == id; });
    return found == run.findings.end() ? nullptr : &*found;
}

/// Some of these are the objective elsewhere, so they count only beside a figure of unknown meaning.
bool isAuxiliary(const Series& loss, const Run& run)
{
    const auto isUnknown = [](const auto& entry) {
        return entry.first == entry.second.sourceKey
               && !metric::hasWord(entry.first,
                                   {"loss", "epoch", "lr", "norm", "time", "acc", "accuracy", "eval", "val", "test"});
    };
    return metric::hasWord(loss.sourceKey, {"aux", "auxiliary", "z", "balance", "balancing", "router", "mtp"})
           || (metric::hasWord(loss.sourceKey, {"reg", "kl", "entropy"}) && !metric::hasWord(loss.sourceKey, {"cross"})
               && std::ranges::any_of(run.metrics, isUnknown));
}

} // namespace

std::optional<Finding> lossDoubt(const Run& run)
{
    const Series* loss = run.series(metric::Loss);
    if (!loss)
        return {};
    if (isAuxiliary(*loss, run) && !run.isReadByOwnDialect)
        return Finding{Message("no-loss/auxiliary").with("name", loss->sourceKey), Severity::Warning};
    // A first step's loss is computed before any update.
    if (loss->size() == 1 && (findingOf(run, "repeated-steps") || !run.plannedLastStep || loss->steps.front() <= 1))
        return Finding{Message("few-shared-steps/one").with("step", loss->steps.front()), Severity::Warning};
    return {};
}

std::optional<Finding> unnamedColumnDoubt(const Run& baseline, const Run& candidate)
{
    constexpr double Tolerance = 0.02;
    if (!findingOf(baseline, "assumed-loss/unnamed"))
        return {};
    for (const auto& [name, before] : baseline.metrics) {
        const Series* after = name.starts_with("column ") ? candidate.series(name) : nullptr;
        // A loss falls.
        if (!after || before.empty() || !(before.values.back() < before.values.front()))
            continue;
        const Aligned aligned = align(before, *after);
        for (std::size_t i = 0; i < aligned.size(); ++i) {
            if (aligned.isFinite(i) ? std::abs(aligned.relative(i)) > Tolerance : std::isfinite(aligned.baseline[i]))
                return Finding{Message("no-loss/unnamed").with("name", name), Severity::Warning, aligned.steps[i]};
        }
    }
    return {};
}

std::optional<Finding> timeUnitDoubt(const Run& baseline, const Run& candidate)
{
    const Series* before = baseline.series(metric::StepTimeMs);
    const Series* after = candidate.series(metric::StepTimeMs);
    const Finding* first = findingOf(baseline, "guess/time");
    const Finding* second = findingOf(candidate, "guess/time");
    if (!before || !after || (!first && !second))
        return {};
    // The time may be that of a logging interval.
    if (first && second && first->message == second->message
        && loggingInterval(before->steps) == loggingInterval(after->steps))
        return {};
    return Finding{Message("speedup-unproven/unit").with("name", (first ? before : after)->sourceKey),
                   Severity::Warning};
}

} // namespace lockstep
