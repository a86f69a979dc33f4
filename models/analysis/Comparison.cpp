#include "models/analysis/Comparison.h"

#include "models/analysis/Caveats.h"
#include "models/analysis/Shortcuts.h"
#include "models/analysis/diagnosis/Cause.h"
#include "models/analysis/diagnosis/Diagnosis.h"
#include "models/analysis/integrity/Integrity.h"
#include "models/analysis/metrics/Ranking.h"
#include "models/analysis/time/TimeChange.h"

#include <algorithm>

namespace lockstep {
namespace {

bool bearsOutOtherBatches(const Finding& finding)
{
    // The other cases of first-step say that the first loss agreed, so batch and weights were the same.
    static const std::set<std::string_view> ids{"first-step/pipeline", "first-step/seed",
                                                "first-step/forward",  "first-step/earlier",
                                                "first-step/resumed",  "first-step/random-weights"};
    return finding.code() == "data-order" || finding.code() == "lr-schedule" || ids.contains(finding.message.id());
}

/// Names the settings that may have changed the batches or the first weights, as "ga 8 → 32, dp 8 → 2".
std::optional<Finding> batchesMismatch(const std::vector<SettingDifference>& differences)
{
    std::string list;
    for (const SettingDifference& difference : differences) {
        if (difference.settingClass == SettingClass::Batches && difference.isKnownOnBothSides()) {
            list.append(list.empty() ? "" : ", ").append(difference.key).append(" ");
            list.append(difference.baseline->text).append(" → ").append(difference.candidate->text);
        }
    }
    if (list.empty())
        return {};
    return Finding{Message("config-mismatch/batches").with("settings", list), Severity::Warning};
}

std::vector<Finding> integrityOf(const Run& baseline, const Run& candidate, const CompareOptions& options,
                                 const Shortcuts& shortcuts)
{
    const Comparison* earlier =
        shortcuts.earlierWithSame(options, &CompareOptions::warmupSteps, &CompareOptions::waived);
    if (!earlier)
        return checkIntegrity(baseline, candidate, options);
    std::vector<Finding> findings;
    std::ranges::copy_if(earlier->findings, std::back_inserter(findings),
                         [](const Finding& finding) { return concernsIntegrity(finding) && !tellsOfCopy(finding); });
    return findings;
}

/// Ranks all metrics, and tells of the first that parts, as far as the judge has not done so.
void addRanking(const Run& baseline, const Run& candidate, const CompareOptions& options, const Shortcuts& shortcuts,
                Comparison& comparison, std::vector<Finding>& causes)
{
    if (!comparison.ranking)
        comparison.ranking = rankingOf(baseline, candidate, options, shortcuts);
    const auto parts = notePartedMetrics(comparison);
    if (parts && std::ranges::count(comparison.findings, parts->code(), &Finding::code) == 0)
        causes.insert(parts->severity == Severity::Info ? causes.end() : causes.begin(), *parts);
}

/// The diagnosis, with what follows from it for `comparable`.
std::vector<Finding> causesOf(const Run& baseline, const Run& candidate, Comparison& comparison, Causes when)
{
    auto mismatch = batchesMismatch(comparison.differences);
    if (when == Causes::Later && (!mismatch || comparison.comparable == false))
        return {{Message("causes-awaited")}};
    std::vector<Finding> causes = diagnose(baseline, candidate, comparison);
    if (const auto bearing = std::ranges::find_if(causes, bearsOutOtherBatches); mismatch && bearing != causes.end()) {
        comparison.comparable = false;
        causes.insert(bearing + 1, std::move(*mismatch));
    }
    // The judge has told of the faults that a pass would hide.
    std::erase_if(causes, [&](const Finding& cause) {
        return std::ranges::count(comparison.findings, cause.code(), &Finding::code) > 0;
    });
    return causes;
}

} // namespace

bool awaitsCauses(const Comparison& comparison)
{
    return std::ranges::find(comparison.findings, "causes-awaited", &Finding::code) != comparison.findings.end();
}

std::vector<Check> CompareOptions::allChecks() const
{
    std::vector<Check> checks = rule.checks;
    if (minSpeedup)
        checks.push_back(Check::minSpeedup(*minSpeedup));
    if (maxMemoryRatio)
        checks.push_back(Check::maxMemoryRatio(*maxMemoryRatio));
    return checks;
}

Comparison compare(const Run& baseline, const Run& candidate, const CompareOptions& options,
                   const std::vector<RunPtr>& repeats)
{
    Paces paces(options.warmupSteps);
    return compare(baseline, candidate, options, repeats, {paces}, Causes::Now);
}

Comparison compare(const Run& baseline, const Run& candidate, const CompareOptions& options,
                   const std::vector<RunPtr>& repeats, const Shortcuts& shortcuts, Causes when)
{
    Comparison comparison = judge(baseline, candidate, options, repeats, shortcuts);
    std::vector<Finding> causes = causesOf(baseline, candidate, comparison, when);
    if (std::ranges::count(causes, "causes-awaited", &Finding::code) == 0)
        addRanking(baseline, candidate, options, shortcuts, comparison, causes);
    const std::vector<Finding> integrity = integrityOf(baseline, candidate, options, shortcuts);
    causes.insert(causes.begin(), integrity.begin(), integrity.end());
    const bool onlyStrays = comparison.verdict == Verdict::Fail && comparison.findings.front().code() == "outliers";
    // In a few steps no pattern can show, so its absence says nothing.
    constexpr std::size_t FewestTellingSteps = 20;
    if (onlyStrays && causes.empty() && std::ranges::none_of(comparison.findings, tellsOfCopy) && !comparison.noise
        && comparison.judged.size() >= FewestTellingSteps)
        causes.push_back(unexplainedFailure(comparison));
    const Comparison* timed = shortcuts.earlierWithSame(options, &CompareOptions::warmupSteps);
    comparison.time = timed ? timed->time : compareTime(baseline, candidate, options.warmupSteps);
    if (const auto slower = slowdownFinding(baseline, candidate, comparison))
        causes.push_back(*slower);
    std::ranges::move(caveatsOf(baseline, candidate, comparison, options), std::back_inserter(causes));
    const auto notes = comparison.findings.begin() + std::ssize(comparison.reasons) + std::ssize(comparison.waived);
    // The judge's own notes come last, but for one that tells of a copy.
    const auto place = notes != comparison.findings.end() && tellsOfCopy(*notes) ? notes + 1 : notes;
    comparison.findings.insert(place, causes.begin(), causes.end());
    // Once the verdict is settled, what it left out of these deserves more than a note.
    for (Finding& finding : comparison.findings) {
        if (finding.message.id() == "non-finite/not-judged" || finding.message.id() == "copied-run/offset")
            finding.severity = Severity::Warning;
    }
    comparison.cause = causeOf(baseline, candidate, comparison);
    return comparison;
}

} // namespace lockstep
