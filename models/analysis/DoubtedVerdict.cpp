#include "models/analysis/DoubtedVerdict.h"

#include "models/analysis/Checks.h"
#include "models/analysis/OtherReadings.h"

#include <algorithm>

namespace lockstep {
namespace {

/// Another way to read a pair: by a doubt of one side, or of both.
struct PairReading {
    const Doubt* ofBaseline = nullptr;
    const Doubt* ofCandidate = nullptr;

    const Doubt& doubt() const { return ofCandidate ? *ofCandidate : *ofBaseline; }
};

/// Logs that leave the same choice open are never read in different ways. Other doubts count alone and together.
std::vector<PairReading> otherReadingsOf(const Run& baseline, const Run& candidate)
{
    std::vector<PairReading> readings;
    std::set<const Doubt*> shared;
    for (const Doubt& first : baseline.doubts) {
        const auto same = std::ranges::find_if(
            candidate.doubts, [&](const Doubt& second) { return isSameChoice(baseline, first, candidate, second); });
        readings.push_back({&first, same == candidate.doubts.end() ? nullptr : &*same});
        if (same != candidate.doubts.end())
            shared.insert({&first, &*same});
    }
    for (const Doubt& second : candidate.doubts) {
        if (shared.contains(&second))
            continue;
        readings.push_back({nullptr, &second});
        for (const Doubt& first : baseline.doubts) {
            if (!shared.contains(&first) && first.about == second.about && hasOtherReading(first)
                && hasOtherReading(second))
                readings.push_back({&first, &second});
        }
    }
    return readings;
}

/// With no doubts left, so that judging it weighs none. `taken` is one of the run's own, or null.
Run readBy(const Run& run, const Doubt* taken)
{
    Run other = run;
    if (taken)
        settleDoubt(other, static_cast<std::size_t>(taken - run.doubts.data()), true);
    other.doubts.clear();
    return other;
}

bool isGateOn(const CheckResult& result, Doubt::About about)
{
    if (result.outcome == CheckResult::Outcome::NotApplicable || about == Doubt::About::Loss)
        return false;
    if (readsSeries(result.check))
        return subjectOfMetric(result.check.metric) == about;
    return about == (result.check.statistic == Statistic::Speedup ? Doubt::About::Speed : Doubt::About::Memory);
}

/// Whether only one side has another field for the loss, while both were read by the one that they share.
bool leavesSharedField(const PairReading& reading, const Run& baseline, const Run& candidate)
{
    const Series* before = baseline.series(metric::Loss);
    const Series* after = candidate.series(metric::Loss);
    const auto other = reading.doubt().otherMetrics.find(metric::Loss);
    if (reading.doubt().about != Doubt::About::Loss || (reading.ofBaseline && reading.ofCandidate) || !before || !after
        || other == reading.doubt().otherMetrics.end())
        return false;
    const std::string& field = other->second.sourceKey;
    return before->sourceKey == after->sourceKey && field != before->sourceKey && !field.empty()
           && std::ranges::none_of((reading.ofBaseline ? candidate : baseline).metrics,
                                   [&](const auto& entry) { return entry.second.sourceKey == field; });
}

Message reasonFor(const Doubt& doubt)
{
    if (!hasOtherReading(doubt)) {
        return doubt.about == Doubt::About::Speed ? Message("reading-in-doubt/speed-unsure")
                                                  : Message("reading-in-doubt/memory-unsure");
    }
    switch (doubt.about) {
    case Doubt::About::Loss:
        return Message("reading-in-doubt/loss");
    case Doubt::About::Steps:
        return Message("reading-in-doubt/step");
    case Doubt::About::Speed:
        return Message("reading-in-doubt/speed");
    case Doubt::About::Memory:
        break;
    }
    return Message("reading-in-doubt/memory");
}

class DoubtWeigher {
public:
    DoubtWeigher(Comparison& comparison, const Run& baseline, const Run& candidate, const CompareOptions& options,
                 const std::vector<RunPtr>& repeats)
        : m_comparison(comparison)
        , m_baseline(baseline)
        , m_candidate(candidate)
        , m_options(options)
        , m_repeats(repeats)
    {
        std::vector<Finding> findings = comparison.findings;
        m_verdict = ruleOn(findings, options.waived).verdict;
    }

    void weigh(const PairReading& reading)
    {
        const Doubt& doubt = reading.doubt();
        std::vector<CheckResult*> gates;
        for (CheckResult& result : m_comparison.checks) {
            if (isGateOn(result, doubt.about))
                gates.push_back(&result);
        }
        const bool isOfCurve = doubt.about == Doubt::About::Loss || doubt.about == Doubt::About::Steps;
        if ((gates.empty() && !isOfCurve)
            || (m_verdict == Verdict::Pass && leavesSharedField(reading, m_baseline, m_candidate)))
            return;

        bool changesVerdict = false;
        if (hasOtherReading(doubt)) {
            const Comparison other = judgedBy(reading);
            changesVerdict = other.verdict != m_verdict;
            std::erase_if(gates, [&](const CheckResult* gate) {
                return std::ranges::any_of(other.checks, [&](const CheckResult& result) {
                    return result.check == gate->check && result.outcome == gate->outcome;
                });
            });
        }
        if (!changesVerdict && gates.empty())
            return;
        addReason(reading);
        if (m_options.waived.contains("reading-in-doubt"))
            return;
        voidFailures(gates, changesVerdict);
        for (CheckResult* gate : gates)
            gate->isInDoubt = true;
    }

private:
    Comparison judgedBy(const PairReading& reading) const
    {
        std::vector<RunPtr> repeats;
        repeats.reserve(m_repeats.size());
        for (const RunPtr& repeat : m_repeats) {
            const auto same = std::ranges::find_if(repeat->doubts, [&](const Doubt& doubt) {
                return reading.ofBaseline && isSameChoice(m_baseline, *reading.ofBaseline, *repeat, doubt);
            });
            repeats.push_back(std::make_shared<Run>(readBy(*repeat, same == repeat->doubts.end() ? nullptr : &*same)));
        }
        return judge(readBy(m_baseline, reading.ofBaseline), readBy(m_candidate, reading.ofCandidate), m_options,
                     repeats);
    }

    void addReason(const PairReading& reading)
    {
        const bool isOfBoth = reading.ofBaseline && reading.ofCandidate;
        const std::string& name = (reading.ofCandidate ? m_candidate : m_baseline).name;
        const Message reason = reasonFor(reading.doubt())
                                   .with("runs", isOfBoth ? m_baseline.name + ", " + name : name)
                                   .with("option", (isOfBoth ? "" : name + ':').append(nameOf(reading.doubt().about)));
        if (std::ranges::count(m_comparison.findings, reason, &Finding::message) == 0)
            m_comparison.findings.push_back({reason, Severity::Warning});
    }

    void voidFailures(const std::vector<CheckResult*>& gates, bool voidsAll)
    {
        for (Finding& finding : m_comparison.findings) {
            const auto isItsFailure = [&](const CheckResult* gate) {
                const auto failure = findingOf(*gate);
                return failure && failure->message == finding.message;
            };
            if (finding.severity == Severity::Error && (voidsAll || std::ranges::any_of(gates, isItsFailure)))
                finding.severity = Severity::Info;
        }
    }

    Comparison& m_comparison;
    const Run& m_baseline;
    const Run& m_candidate;
    const CompareOptions& m_options;
    const std::vector<RunPtr>& m_repeats;
    Verdict m_verdict = Verdict::Inconclusive; ///< by the runs' own reading
};

} // namespace

void weighDoubts(Comparison& comparison, const Run& baseline, const Run& candidate, const CompareOptions& options,
                 const std::vector<RunPtr>& repeats)
{
    if (baseline.doubts.empty() && candidate.doubts.empty())
        return;
    DoubtWeigher weigher(comparison, baseline, candidate, options, repeats);
    for (const PairReading& reading : otherReadingsOf(baseline, candidate))
        weigher.weigh(reading);
}

} // namespace lockstep
