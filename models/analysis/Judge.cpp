#include "models/analysis/Band.h"
#include "models/analysis/CheckRunner.h"
#include "models/analysis/Checks.h"
#include "models/analysis/Comparison.h"
#include "models/analysis/DoubtedVerdict.h"
#include "models/analysis/Endings.h"
#include "models/analysis/Fairness.h"
#include "models/analysis/Guesses.h"
#include "models/analysis/LossScaler.h"
#include "models/analysis/NonFinite.h"
#include "models/analysis/OtherCurves.h"
#include "models/analysis/RequiredMarkers.h"
#include "models/analysis/Shortcuts.h"
#include "models/analysis/diagnosis/Diagnosis.h"
#include "models/analysis/integrity/Integrity.h"
#include "models/analysis/metrics/Families.h"
#include "models/analysis/metrics/GrossGap.h"
#include "models/analysis/metrics/Ranking.h"
#include "models/analysis/metrics/SideFigures.h"
#include "models/analysis/metrics/WindowCheck.h"
#include "models/analysis/speed/Gate.h"
#include "models/analysis/tensors/TensorVerdict.h"
#include "models/analysis/time/Devices.h"
#include "models/run/Epochs.h"
#include "models/run/Workload.h"

#include <algorithm>

namespace lockstep {
namespace {

Message averagingMessage(Matching matching)
{
    if (matching == Matching::BaselineAveraged)
        return Message("different-averaging/baseline-averaged");
    if (matching == Matching::CandidateAveraged)
        return Message("different-averaging/candidate-averaged");
    return matching == Matching::BothAveraged ? Message("different-averaging/both-averaged")
                                              : Message("different-averaging/unmatchable");
}

/// Gathers all that bears on the verdict. Its findings' severities decide: an Error fails, a Warning is a doubt.
class Judge {
public:
    Judge(const Run& baseline, const Run& candidate, const CompareOptions& options, const std::vector<RunPtr>& repeats,
          const Shortcuts& shortcuts)
        : m_baseline(baseline)
        , m_candidate(candidate)
        , m_options(options)
        , m_repeats(repeats)
        , m_shortcuts(shortcuts)
    {
    }

    Comparison decide() &&
    {
        const Comparison* earlier = m_shortcuts.earlierWithSame(m_options, &CompareOptions::metric);
        const MetricPair& compared = m_runner.pairOf(m_options.metric, earlier ? &earlier->aligned : nullptr);
        m_result.metric = m_options.metric;
        m_result.aligned = compared.aligned;
        m_result.window = compared.window;
        m_result.judged = compared.judged();
        m_result.noise = earlier ? earlier->noise : m_runner.noiseOf(compared);

        measureCost();
        if (judgesOnlyTensors(m_baseline, m_candidate, m_options))
            judgeDumps();
        else
            judgeCurves();
        weighDoubts(m_result, m_baseline, m_candidate, m_options, m_repeats);
        static_cast<Ruling&>(m_result) = ruleOn(m_result.findings, m_options.waived);
        return std::move(m_result);
    }

private:
    void judgeDumps()
    {
        examineRuns();
        addAll(lackingMarkers(m_candidate, m_options.rule));
        if (m_result.tensors->firstParting || !m_result.tensors->hasEvidence())
            refusePassOnWaivers();
    }

    void judgeCurves()
    {
        addAll(m_runner.run());
        findOutliers(m_result);
        measureDeltas(m_result,
                      m_shortcuts.earlierWithSame(m_options, &CompareOptions::metric, &CompareOptions::window));
        examineRuns();
        examineJudgedMetrics();
        for (const CheckResult& result : m_result.checks)
            report(result);
        addAll(lackingMarkers(m_candidate, m_options.rule));
        examineOtherCurves();
        addAll(hiddenFaults(m_baseline, m_candidate, m_result));
        addIfAny(hiddenLayerFault(m_baseline, m_candidate, m_options, m_shortcuts, m_result));
        examineWhatAgreementHides();
        requireSomeCheck();
        examineNoiseFloors();
        noteClippedWindow();
        if (m_result.checks.empty() ? !m_result.speedup.overall : std::ranges::none_of(m_result.checks, wasCarriedOut))
            refusePassOnWaivers();
    }

    /// What holds of the runs as wholes, whatever is checked.
    void examineRuns()
    {
        examineCopy();
        addAll(examineSettings(m_baseline, m_candidate, m_options.waived, m_result));
        addAll(endingDoubts(m_baseline, m_candidate, m_options.window));
        addAll(examineTensors(m_baseline, m_candidate, m_shortcuts.earlier, m_result));
    }

    /// For when nothing was judged that a pass could rest on.
    void refusePassOnWaivers()
    {
        std::vector<Finding> findings = m_result.findings;
        if (const Ruling ruling = ruleOn(findings, m_options.waived); ruling.reasons.empty() && !ruling.waived.empty())
            add(Message("check-not-run/nothing"), Severity::Warning);
    }

    const MetricPair& pairOf(const std::string& metricName) { return m_runner.pairOf(metricName); }

    /// The metric whose steps the speedup covers. A closing summary covers those of the loss.
    std::string timingMetric() const
    {
        for (const char* name : SpeedMetrics) {
            if (m_baseline.series(name) && m_candidate.series(name))
                return name;
        }
        return statesSpeed(m_baseline) && statesSpeed(m_candidate) ? metric::Loss : metric::StepTimeMs;
    }

    void measureCost()
    {
        const auto window = m_result.window ? m_result.window : pairOf(timingMetric()).window;
        const Comparison* earlier = m_shortcuts.earlierWithSame(m_options, &CompareOptions::metric,
                                                                &CompareOptions::window, &CompareOptions::warmupSteps);
        m_result.speedup =
            earlier ? earlier->speedup : detailedSpeedup(m_baseline, m_candidate, window, m_shortcuts.paces);
        if (!m_result.speedup.overall) {
            const bool isGated = std::ranges::count(m_options.allChecks(), Statistic::Speedup, &Check::statistic) > 0;
            m_unlikeSteps = unlikeSteps(m_baseline, m_candidate, isGated);
            addIfAny(m_unlikeSteps);
        }
        if (m_baseline.peakMemoryMib.empty() || m_candidate.peakMemoryMib.empty())
            return;
        m_result.memoryKind = sharedMemoryKind({&m_baseline, &m_candidate});
        if (m_result.memoryKind && m_baseline.peakMemoryMib.at(*m_result.memoryKind) > 0) {
            m_result.memoryRatio =
                m_candidate.peakMemoryMib.at(*m_result.memoryKind) / m_baseline.peakMemoryMib.at(*m_result.memoryKind);
        }
    }

    /// A metric that a rule judges only where it is logged need not cover the window; the others must.
    void examineJudgedMetrics()
    {
        for (const CheckResult& result : m_result.checks) {
            const bool isMain = !result.check.onlyIfLogged || metric::isLoss(result.check.metric);
            if (readsSeries(result.check) && isMain && result.outcome != CheckResult::Outcome::NotApplicable)
                m_examined.insert(result.check.metric);
        }
        const bool judgesOnlyCost = m_examined.empty();
        if (judgesOnlyCost)
            m_examined.insert(timingMetric());
        for (const std::string& name : m_examined)
            examine(pairOf(name), judgesOnlyCost);

        if (!m_examined.contains(m_options.metric))
            add(Message("not-judged").with("metric", m_options.metric), Severity::Info);
        examineNonFinite(judgesOnlyCost ? std::set<std::string>() : m_examined);
    }

    /// Whatever the rule judges, a run that computes NaN is not as good, nor faster.
    void examineNonFinite(std::set<std::string> names)
    {
        names.insert(metric::Loss);
        std::set<std::string> examined;
        for (const std::string& name : names) {
            const MetricPair& pair = pairOf(name);
            if (!pair.baseline || !pair.candidate)
                continue;
            if (const auto finding = nonFiniteFinding(pair, m_options.window))
                add(*finding);
            if (pair.names.baseline == pair.names.candidate)
                examined.insert(pair.names.baseline);
        }
        addAll(oneSidedNonFinite(m_baseline, m_candidate, m_options.window, examined));
    }

    void examine(const MetricPair& pair, bool isOnlyTimed)
    {
        if (!pair.baseline || !pair.candidate) {
            const bool areProfiles = isOnlyProfiled(m_baseline) && isOnlyProfiled(m_candidate);
            if (isOnlyTimed)
                add(areProfiles ? Message("check-not-run/unmarked-steps") : Message("check-not-run/no-speed"),
                    Severity::Warning);
            else if (pair.metric == metric::Loss && areProfiles)
                add(Message("no-loss/profiles"), Severity::Warning);
            else if (pair.metric == metric::Loss)
                add(pair.baseline ? Message("no-loss/candidate") : Message("no-loss/baseline"), Severity::Warning);
            else
                add((pair.baseline ? Message("no-metric/candidate") : Message("no-metric/baseline"))
                        .with("metric", pair.metric),
                    Severity::Warning);
            return;
        }
        if (!isOnlyTimed) {
            noteAveraging(pair);
            if (pair.metric == metric::Loss) {
                addIfAny(lossDoubt(m_baseline));
                addIfAny(lossDoubt(m_candidate));
                addIfAny(unnamedColumnDoubt(m_baseline, m_candidate));
            }
            if (pair.metric == metric::Loss && pair.names.baseline != pair.names.candidate)
                add(Message("different-fields").with("name", pair.baseline->sourceKey), Severity::Info);
        } else if (!m_result.speedup.overall && !m_unlikeSteps) {
            add(Message("check-not-run/no-speed"), Severity::Warning);
        }
        // Whole logs with epochs of other lengths have other steps, and that is a reason already.
        if (haveUnlikeEpochs(m_baseline, m_candidate) && !m_options.waived.contains(StepsPerEpochKey)
            && !m_options.waived.contains("config-mismatch"))
            return;
        addAll(isOnlyTimed ? timingCoverageDoubts(pair, m_options.window) : coverageDoubts(pair, m_options.window));
    }

    static bool isUnmatchable(const MetricPair& pair) { return pair.aligned.matching == Matching::Unmatchable; }

    void noteAveraging(const MetricPair& pair)
    {
        if (pair.aligned.matching != Matching::Direct) {
            add(averagingMessage(pair.aligned.matching).with("metric", pair.metric),
                isUnmatchable(pair) ? Severity::Warning : Severity::Info);
        }
    }

    void report(const CheckResult& result)
    {
        if (result.check.statistic == Statistic::Speedup && result.outcome == CheckResult::Outcome::Held)
            return addAll(gateDoubts(result.check, m_baseline, m_candidate, m_result, m_options, m_shortcuts.paces));
        if (result.check.statistic == Statistic::Speedup && m_unlikeSteps)
            return;
        if (result.check.metric == metric::StepTimeMs && result.outcome == CheckResult::Outcome::Held)
            addIfAny(timeUnitDoubt(m_baseline, m_candidate));
        const auto finding =
            result.windows.empty() ? findingOf(result) : windowFinding(result, pairOf(result.check.metric));
        if (!finding)
            return;
        if (readsSeries(result.check)) {
            const MetricPair& pair = pairOf(result.check.metric);
            // Values that mean different things can break no check.
            if (isUnmatchable(pair))
                noteAveraging(pair);
            if (isUnmatchable(pair) && !m_options.waived.contains("different-averaging"))
                return;
            const bool saidAlready =
                m_examined.contains(pair.metric)
                && (result.outcome == CheckResult::Outcome::NoMetric
                    || (result.outcome == CheckResult::Outcome::NoPoints && pair.judged().empty()));
            if (saidAlready)
                return;
        }
        add(*finding);
    }

    void examineCopy()
    {
        const Comparison* earlier = m_shortcuts.earlier;
        std::optional<Finding> copy;
        if (!earlier)
            copy = findCopy(m_baseline, m_candidate);
        else if (const auto found = std::ranges::find_if(earlier->findings, tellsOfCopy);
                 found != earlier->findings.end())
            copy = *found;
        if (!copy)
            return;
        // A term that is added to the loss gives an offset too.
        copy->severity = copy->message.id() == "copied-run/offset" ? Severity::Info : Severity::Warning;
        add(*copy);
    }

    void examineOtherCurves()
    {
        std::vector<LossCheck> checks;
        for (const CheckResult& result : m_result.checks) {
            const std::string& name = result.check.metric;
            if (m_runner.isOfLoss(result.check) && wasCarriedOut(result))
                checks.push_back({result.check, pairOf(name), m_runner.noiseUsedFor(name)});
            if (m_runner.isOfReward(result.check) && wasCarriedOut(result))
                addAll(examineSideFigures(pairOf(name), result.check.tolerance, m_options.window));
        }
        if (checks.empty())
            return;
        addAll(examineRanks(checks, m_options.window));
        addAll(examineEarlierModels(checks));
        addAll(examineSideFigures(checks.front().pair, checks.front().check.tolerance, m_options.window));
    }

    /// A run that fails needs none of these reasons, and the diagnosis tells its cause better.
    void examineWhatAgreementHides()
    {
        if (std::ranges::count(m_result.findings, Severity::Error, &Finding::severity) > 0)
            return;
        const Step last = m_options.window.last.value_or(HUGE_VAL);
        addAll(admittedFaults(m_baseline, m_candidate));
        addIfAny(frequentSkips(m_baseline, m_candidate, last));
        if (!m_examined.contains(metric::Loss))
            addIfAny(divergingLoss(m_baseline, m_candidate, last));
        if (m_result.comparable != false && std::ranges::any_of(m_options.rule.checks, readsSeries))
            addIfAny(metrics::unmatchedLayer(m_baseline, m_candidate));
        const auto agreeing = std::ranges::find_if(m_result.checks, [&](const CheckResult& result) {
            return result.outcome == CheckResult::Outcome::Held
                   && (metric::isLoss(result.check.metric) || m_runner.isOfReward(result.check));
        });
        if (agreeing == m_result.checks.end() || m_result.comparable == false)
            return;
        addAll(recipeDoubts(m_result.differences));
        if (m_runner.isOfLoss(agreeing->check) && agreeing->check.statistic == Statistic::EveryStep)
            addIfAny(gapAtUnsharedSteps(pairOf(agreeing->check.metric), agreeing->check.tolerance));
        addIfAny(otherBatches(m_baseline, m_candidate, last));
        const StepRange all{-HUGE_VAL, HUGE_VAL};
        const StepRange steps = m_options.window.isGiven() ? pairOf(agreeing->check.metric).window.value_or(all) : all;
        addIfAny(grossGap(m_baseline, m_candidate, steps, m_result));
    }

    void examineNoiseFloors()
    {
        for (const CheckResult& result : m_result.checks) {
            if (usesRepeats(result.check) && readsSeries(result.check))
                addAll(examineRepeats(pairOf(result.check.metric), m_baseline, m_repeats));
        }
    }

    /// A rule that means to judge values, and judges none, must not pass for that.
    void requireSomeCheck()
    {
        const auto ran = [](const CheckResult& result) {
            return readsSeries(result.check) && result.outcome != CheckResult::Outcome::NotApplicable;
        };
        if (std::ranges::any_of(m_options.rule.checks, readsSeries) && std::ranges::none_of(m_result.checks, ran))
            add(Message("check-not-run/none-applies"), Severity::Warning);
    }

    void addIfAny(const std::optional<Finding>& finding)
    {
        if (finding)
            add(*finding);
    }

    void addAll(const std::vector<Finding>& findings)
    {
        for (const Finding& finding : findings)
            add(finding);
    }

    void noteClippedWindow()
    {
        const Window& asked = m_options.window;
        const Series* baseline = pairOf(m_options.metric).baseline;
        if (!baseline)
            return;
        const StepRange has = baseline->range();
        const StepRange used = *m_result.window;
        if ((asked.first.value_or(has.first) < has.first && used.first == has.first)
            || (asked.last.value_or(has.last) > has.last && used.last == has.last))
            add(Message("window/clipped").with("first", used.first).with("last", used.last), Severity::Info);
    }

    void add(Message message, Severity severity) { add({std::move(message), severity}); }

    void add(const Finding& finding)
    {
        if (m_runner.globCap().admits(finding)
            && std::ranges::find(m_result.findings, finding.message, &Finding::message) == m_result.findings.end())
            m_result.findings.push_back(finding);
    }

    const Run& m_baseline;
    const Run& m_candidate;
    const CompareOptions& m_options;
    const std::vector<RunPtr>& m_repeats;
    const Shortcuts& m_shortcuts;
    std::optional<Finding> m_unlikeSteps;
    std::set<std::string> m_examined;
    Comparison m_result;
    CheckRunner m_runner{m_baseline, m_candidate, m_options, m_repeats, m_result};
};

} // namespace

Comparison judge(const Run& baseline, const Run& candidate, const CompareOptions& options,
                 const std::vector<RunPtr>& repeats)
{
    Paces paces(options.warmupSteps);
    return judge(baseline, candidate, options, repeats, {paces});
}

Comparison judge(const Run& baseline, const Run& candidate, const CompareOptions& options,
                 const std::vector<RunPtr>& repeats, const Shortcuts& shortcuts)
{
    return Judge(baseline, candidate, options, repeats, shortcuts).decide();
}

} // namespace lockstep
