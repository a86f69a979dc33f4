#include "models/analysis/Guesses.h"

#include "models/analysis/Spacing.h"

namespace lockstep {
namespace {

const Finding* findingOf(const Run& run, std::string_view id)
{
    const auto found = std::ranges::find_if(run.findings, [id](const Finding& f) { return f.message.id() == id; });
    return found == run.findings.end() ? nullptr : &*found;
}

bool hasWord(std::string_view name, std::initializer_list<std::string_view> words)
{
    std::string plain = "_";
    for (const char c : name)
        plain += c >= 'a' && c <= 'z' ? c : c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : '_';
    plain += '_';
    return std::ranges::any_of(words, [&](std::string_view word) {
        return plain.find(std::string("_").append(word).append("_")) != std::string::npos;
    });
}

bool isBatch(std::string_view key)
{
    return key == setting::MicroBatch
           || (hasWord(key, {"batch_size", "bs"}) && !hasWord(key, {"eval", "val", "valid", "test", "max"}));
}

} // namespace

std::optional<Finding> lossDoubt(const Run& run)
{
    const Series* loss = run.series(metric::Loss);
    if (!loss)
        return {};
    const bool isAuxiliary =
        hasWord(loss->sourceKey, {"aux", "auxiliary", "z", "balance", "balancing", "router", "mtp"});
    if (isAuxiliary && !findingOf(run, "dialect/own"))
        return Finding{Message("no-loss/auxiliary").with("name", loss->sourceKey), Severity::Warning};
    if (loss->size() == 1 && findingOf(run, "repeated-steps"))
        return Finding{Message("few-shared-steps/one").with("step", loss->steps.front()), Severity::Warning};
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

std::optional<Finding> smallerStepDoubt(std::span<const SettingDifference> differences)
{
    double share = 1;
    bool hasBatch = false;
    const SettingDifference* smaller = nullptr;
    for (const SettingDifference& difference : differences) {
        if (!difference.isKnownOnBothSides() || !(difference.baseline->number > 0) || !difference.candidate->number)
            continue;
        // One batch size may be listed under several names.
        if (difference.key != setting::Ga && difference.key != setting::Dp
            && (!isBatch(difference.key) || std::exchange(hasBatch, true)))
            continue;
        const double ratio = *difference.candidate->number / *difference.baseline->number;
        share *= ratio;
        smaller = ratio < 1 ? &difference : smaller;
    }
    constexpr double Rounding = 1e-9;
    if (!smaller || share > 1 - Rounding)
        return {};
    return Finding{Message("speedup-unproven/batch")
                       .with("key", smaller->key)
                       .with("baseline", smaller->baseline->text)
                       .with("candidate", smaller->candidate->text),
                   Severity::Warning};
}

} // namespace lockstep
