#include "models/analysis/Verdict.h"

#include <algorithm>
#include <array>

namespace lockstep {

namespace {

bool tellsOfOtherWork(const Finding& finding)
{
    const std::string& id = finding.message.id();
    return id == "config-mismatch/work" || id == "config-conflict/launches" || id == "config-conflict/ranks"
           || id == "serving-workload/differs" || finding.code() == "no-comparable-baseline";
}

} // namespace

bool isWaivable(const Finding& finding)
{
    static constexpr auto leaveNothingJudged = std::to_array<std::string_view>(
        {"no-loss/baseline", "no-loss/candidate", "no-loss/profiles", "few-shared-steps/none",
         "few-shared-steps/epochs", "check-not-run/none-applies", "check-not-run/nothing"});
    return finding.severity == Severity::Warning
           && std::ranges::find(leaveNothingJudged, finding.message.id()) == leaveNothingJudged.end();
}

Ruling ruleOn(std::vector<Finding>& findings, const std::set<std::string>& waivedCodes)
{
    const auto isWaived = [&](const Finding& finding) {
        return isWaivable(finding) && waivedCodes.contains(std::string(finding.code()));
    };
    const bool isOtherWork = std::ranges::any_of(findings, [&](const Finding& finding) {
        return finding.severity != Severity::Info && tellsOfOtherWork(finding) && !isWaived(finding);
    });
    Ruling ruling;
    std::vector<Finding> notes;
    for (Finding& finding : findings) {
        // Other work gives other numbers, but NaN is wrong in any.
        const bool isVoid = isOtherWork && finding.severity == Severity::Error && finding.code() != "non-finite";
        auto& list = isWaived(finding)                              ? ruling.waived
                     : isVoid || finding.severity == Severity::Info ? notes
                                                                    : ruling.reasons;
        finding.severity = &list == &ruling.reasons ? finding.severity : Severity::Info;
        list.push_back(std::move(finding));
    }
    std::ranges::stable_sort(ruling.reasons, std::greater{}, &Finding::severity);
    ruling.verdict = verdictOf(ruling.reasons);
    findings = ruling.reasons;
    findings.insert(findings.end(), ruling.waived.begin(), ruling.waived.end());
    findings.insert(findings.end(), notes.begin(), notes.end());
    return ruling;
}

Verdict verdictOf(const std::vector<Finding>& reasons)
{
    if (std::ranges::count(reasons, Severity::Error, &Finding::severity) > 0)
        return Verdict::Fail;
    return reasons.empty() ? Verdict::Pass : Verdict::Inconclusive;
}

} // namespace lockstep
