#include "models/analysis/serving/ServingComparison.h"

#include "models/analysis/Checks.h"

namespace lockstep {
namespace {

/// Answers that differ by a token end at different lengths, so totals are seldom equal.
constexpr double TokenSlack = 0.01;
/// A server that completes this much of the rate is waiting for its client.
constexpr double KeepingUp = 0.9;

/// Under a ramp the stated request rate means nothing. Empty if there is none.
std::string rampOf(const Serving& serving)
{
    std::string ramp;
    for (const char* key : {"arg.ramp_up_strategy", "arg.ramp_up_start_rps", "arg.ramp_up_end_rps"}) {
        const Setting* value = serving.config.find(key);
        if (!value || value->text == "None")
            return {};
        ramp.append(ramp.empty() ? "" : " ").append(value->text);
    }
    return ramp;
}

std::vector<SettingDifference> workloadDifferences(const Serving& a, const Serving& b)
{
    std::vector<SettingDifference> differences;
    const auto settingOf = [](double value) {
        return std::isinf(value) ? Setting::fromText("unlimited", Origin::Log)
                                 : Setting::fromNumber(value, Origin::Log);
    };
    const auto add = [&](const char* key, std::optional<double> before, std::optional<double> after, double slack = 0) {
        if (before && after && before != after && (slack == 0 || std::abs(*after - *before) > slack * *before))
            differences.push_back({key, SettingClass::Work, settingOf(*before), settingOf(*after)});
    };
    add("prompts", a.requests(), b.requests());
    add("input_tokens", a.inputTokens, b.inputTokens, TokenSlack);
    add("output_tokens", a.outputTokens, b.outputTokens, TokenSlack);
    if (rampOf(a) != rampOf(b)) {
        const auto rateOf = [&](const Serving& each) {
            return rampOf(each).empty() ? settingOf(each.requestRate.value_or(HUGE_VAL))
                                        : Setting::fromText(rampOf(each), Origin::Log);
        };
        differences.push_back({"request_rate", SettingClass::Work, rateOf(a), rateOf(b)});
    } else {
        add("request_rate", a.requestRate, b.requestRate);
    }
    if (a.requestRate < HUGE_VAL || !rampOf(a).empty())
        add("burstiness", a.config.number("arg.burstiness"), b.config.number("arg.burstiness"));
    add("concurrency", a.concurrency, b.concurrency);
    const Setting* before = a.config.find(setting::Model);
    const Setting* after = b.config.find(setting::Model);
    if (before && after && !before->sameValue(*after))
        differences.push_back({setting::Model, SettingClass::Work, *before, *after});
    return differences;
}

/// No two measurements agree in every digit.
bool hasSameTimings(const Serving& a, const Serving& b)
{
    const auto timings = [](const Serving& each) {
        return std::tie(each.outputTokensPerS, each.durationS, each.ttft.mean, each.ttft.p99, each.tpot.mean,
                        each.tpot.p99);
    };
    return timings(a) == timings(b);
}

bool keepsUp(const Serving& serving)
{
    return serving.requestRate && serving.requestsPerS >= KeepingUp * *serving.requestRate;
}

void examineWorkload(const Serving& baseline, const Serving& candidate, const CompareOptions& options,
                     Comparison& result)
{
    result.differences = workloadDifferences(baseline, candidate);
    if (!result.differences.empty() || (baseline.inputTokens && candidate.inputTokens))
        result.comparable = result.differences.empty();
    for (SettingDifference& difference : result.differences) {
        difference.waived = options.waived.contains(difference.key);
        result.findings.push_back(
            {(difference.waived ? Message("serving-workload/waived") : Message("serving-workload/differs"))
                 .with("key", difference.key)
                 .with("baseline", difference.baseline->text)
                 .with("candidate", difference.candidate->text),
             difference.waived ? Severity::Info : Severity::Warning});
    }
    if (keepsUp(baseline) && keepsUp(candidate)) {
        result.findings.push_back({Message("serving-rate-bound"),
                                   options.waived.contains("request_rate") ? Severity::Info : Severity::Warning});
    }
    // Both may have random weights, which are as fast as any.
    if (candidate.config.find("arg.wordless_texts") && !baseline.config.find("arg.wordless_texts"))
        result.findings.push_back({Message("serving-doubtful/wordless"), Severity::Warning});
    if (baseline.outputTokensPerS && hasSameTimings(baseline, candidate))
        result.findings.push_back({Message("copied-run/serving"), Severity::Warning});
    for (const Serving* run : {&baseline, &candidate}) {
        const auto isDoubt = [](const Finding& finding) { return finding.severity != Severity::Info; };
        if (std::ranges::any_of(run->findings, isDoubt))
            result.findings.push_back({Message("serving-doubtful").with("name", run->name), Severity::Warning});
    }
}

void runChecks(const CompareOptions& options, bool isBesideTraining, Comparison& result)
{
    // The default rule is nobody's wish; any other asks for what these results can't show.
    bool asksForMore = options.metric != metric::Loss;
    for (const Check& check : options.allChecks()) {
        if (check.statistic != Statistic::Speedup) {
            asksForMore = asksForMore || check != Rule::standard().checks.front();
            continue;
        }
        result.checks.push_back(runRatioCheck(check, result.speedup.overall, true));
        if (!result.speedup.overall)
            result.findings.push_back({Message("check-not-run/no-throughput"), Severity::Warning});
        else if (auto finding = findingOf(result.checks.back()))
            result.findings.push_back(std::move(*finding));
    }
    if (result.checks.empty())
        result.findings.push_back({Message("serving-unjudged/no-gate"), Severity::Warning});
    else if (asksForMore && !isBesideTraining)
        result.findings.push_back({Message("serving-unjudged/rule"), Severity::Warning});
    else
        result.findings.push_back({Message("serving-unjudged/precision")});
}

} // namespace

std::size_t workloadDistance(const Serving& a, const Serving& b)
{
    return workloadDifferences(a, b).size();
}

std::optional<double> servingRatio(std::optional<double> candidate, std::optional<double> baseline)
{
    return candidate > 0 && baseline > 0 ? std::optional(*candidate / *baseline) : std::nullopt;
}

Comparison compareServing(const Serving& baseline, const Serving& candidate, const CompareOptions& options,
                          bool isBesideTraining)
{
    Comparison result;
    result.speedup.overall = servingRatio(candidate.outputTokensPerS, baseline.outputTokensPerS);
    examineWorkload(baseline, candidate, options, result);
    runChecks(options, isBesideTraining, result);
    static_cast<Ruling&>(result) = ruleOn(result.findings, options.waived);
    return result;
}

} // namespace lockstep
