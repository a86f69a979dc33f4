#include "models/analysis/Comparison.h"

#include "models/analysis/Caveats.h"
#include "models/analysis/Shortcuts.h"
#include "models/analysis/diagnosis/Diagnosis.h"
#include "models/analysis/integrity/Integrity.h"

#include <algorithm>

namespace lockstep {
namespace {

bool bearsOutOtherBatches(const Finding& finding)
{
    // The other cases of first-step say that the first loss agreed, so batch and weights were the same.
    static const std::set<std::string_view> ids{"first-step/pipeline", "first-step/seed", "first-step/forward",
                                                "first-step/earlier"};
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

/// A speed gate can't be met by step times that the log itself contradicts.
void doubtDisputedSpeed(const std::vector<Finding>& integrity, Comparison& comparison)
{
    const auto isGate = [](const CheckResult& result) { return result.check.statistic == Statistic::Speedup; };
    if (comparison.verdict == Verdict::Pass && std::ranges::any_of(comparison.checks, isGate)
        && std::ranges::find(integrity, "timing-mismatch", &Finding::code) != integrity.end()) {
        comparison.verdict = Verdict::Inconclusive;
        comparison.reasons.push_back({Message("check-not-run/disputed-speed"), Severity::Warning});
        comparison.findings.insert(comparison.findings.begin(), comparison.reasons.back());
    }
}

std::vector<Finding> integrityOf(const Run& baseline, const Run& candidate, const CompareOptions& options,
                                 const Shortcuts& shortcuts)
{
    const Comparison* earlier =
        shortcuts.earlierWithSame(options, &CompareOptions::warmupSteps, &CompareOptions::waived);
    if (!earlier)
        return checkIntegrity(baseline, candidate, options);
    std::vector<Finding> findings;
    std::ranges::copy_if(earlier->findings, std::back_inserter(findings), concernsIntegrity);
    return findings;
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
    const std::vector<Finding> integrity = integrityOf(baseline, candidate, options, shortcuts);
    causes.insert(causes.begin(), integrity.begin(), integrity.end());
    doubtDisputedSpeed(integrity, comparison);
    const bool onlyStrays = comparison.verdict == Verdict::Fail && comparison.findings.front().code() == "outliers";
    // In a few steps no pattern can show, so its absence says nothing.
    constexpr std::size_t FewestTellingSteps = 20;
    if (onlyStrays && causes.empty() && !comparison.noise && comparison.judged.size() >= FewestTellingSteps)
        causes.push_back({Message("no-cause-found")});
    // Different work explains more than any curve can, so it stays ahead of the causes.
    const auto notes = std::ranges::stable_partition(comparison.findings, [&](const Finding& finding) {
        const bool isReason =
            finding.severity == (comparison.verdict == Verdict::Fail ? Severity::Error : Severity::Warning);
        return isReason || finding.message.id() == "config-mismatch/work";
    });
    std::ranges::move(caveatsOf(baseline, candidate, comparison, options), std::back_inserter(causes));
    comparison.findings.insert(notes.begin(), causes.begin(), causes.end());
    // Once the verdict is settled, a NaN that it left out deserves more than a note.
    for (Finding& finding : comparison.findings) {
        if (finding.code() == "non-finite")
            finding.severity = std::max(finding.severity, Severity::Warning);
    }
    return comparison;
}

} // namespace lockstep
