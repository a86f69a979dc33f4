#include "models/analysis/Verdict.h"

#include <algorithm>
#include <array>

namespace lockstep {

bool isWaivable(const Finding& finding)
{
    static constexpr auto leaveNothingJudged =
        std::to_array<std::string_view>({"no-loss/baseline", "no-loss/candidate", "few-shared-steps/none",
                                         "check-not-run/none-applies", "check-not-run/nothing"});
    return finding.severity == Severity::Warning
           && std::ranges::find(leaveNothingJudged, finding.message.id()) == leaveNothingJudged.end();
}

Ruling ruleOn(std::vector<Finding> findings, const std::set<std::string>& waivedCodes)
{
    Ruling ruling{Verdict::Pass};
    for (Finding& finding : findings) {
        if (isWaivable(finding) && waivedCodes.contains(std::string(finding.code()))) {
            finding.severity = Severity::Info;
            ruling.waived.push_back(std::move(finding));
        } else if (finding.severity != Severity::Info) {
            ruling.reasons.push_back(std::move(finding));
        }
    }
    std::ranges::stable_sort(ruling.reasons, std::greater{}, &Finding::severity);
    if (!ruling.reasons.empty())
        ruling.verdict = ruling.reasons.front().severity == Severity::Error ? Verdict::Fail : Verdict::Inconclusive;
    return ruling;
}

std::vector<Finding> inOrderOf(const Ruling& ruling, std::vector<Finding> findings)
{
    std::erase_if(findings, [](const Finding& finding) { return finding.severity != Severity::Info; });
    findings.insert(findings.begin(), ruling.waived.begin(), ruling.waived.end());
    findings.insert(findings.begin(), ruling.reasons.begin(), ruling.reasons.end());
    return findings;
}

} // namespace lockstep
