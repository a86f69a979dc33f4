#include "models/analysis/diagnosis/Diagnosis.h"

#include "models/analysis/diagnosis/Detectors.h"
#include "models/analysis/diagnosis/Separation.h"
#include "models/analysis/metrics/Reinforcement.h"

namespace lockstep {
namespace {

using namespace diagnosis;

using MaybeFinding = std::optional<Finding>;

std::vector<Finding> present(std::initializer_list<MaybeFinding> findings)
{
    std::vector<Finding> result;
    for (const MaybeFinding& finding : findings) {
        if (finding)
            result.push_back(*finding);
    }
    return result;
}

/// Evaluation runs on the same data each time, so its residuals and its first value say nothing of training's.
bool isTrainingLoss(std::string_view name)
{
    const auto has = [&](std::string_view word) { return name.find(word) != std::string_view::npos; };
    return metric::isLoss(name) && !name.starts_with("val") && !has("eval") && !has("valid") && !has("_val")
           && !has("test");
}

/// Drops a finding that points to about the same place as one that explains it.
void dropIfExplained(const Curves& curves, MaybeFinding& finding, const MaybeFinding& explanation)
{
    if (!finding || !explanation)
        return;
    const std::size_t first = curves.indexFrom(*finding->step);
    const std::size_t second = curves.indexFrom(*explanation->step);
    if (std::max(first, second) - std::min(first, second) <= std::max<std::size_t>(3, curves.size() / 25))
        finding.reset();
}

/// The earliest part of the first step that differs and that no other finding accounts for.
MaybeFinding firstStepCause(const Evidence& evidence, bool batchesDiffer, bool gradientIsScaled, bool rateDiffers)
{
    if (auto seeding = findPipelineSeeding(evidence); seeding || batchesDiffer)
        return seeding;
    if (auto apart = findApartFromStart(evidence); apart || gradientIsScaled)
        return apart;
    if (auto gradient = findFirstGradient(evidence); gradient || rateDiffers)
        return gradient;
    return findFirstUpdate(evidence);
}

/// Once the losses have parted, the gradients differ as a matter of course.
MaybeFinding earlyGradientGap(const Evidence& evidence)
{
    const Comparison& comparison = evidence.comparison;
    MaybeFinding gap = comparison.outliers.empty() ? std::nullopt : findGradientGap(evidence);
    return gap && gap->step < comparison.aligned.steps[comparison.outliers.front()] ? gap : std::nullopt;
}

MaybeFinding otherSeed(const Evidence& evidence)
{
    if (!evidence.differsIn(setting::Seed) || evidence.comparison.verdict != Verdict::Fail
        || !separationOf(evidence.comparison).isAsOfOtherSeeds())
        return {};
    return evidence.cause(Message("other-seed")
                              .with("key", setting::Seed)
                              .with("baseline", evidence.baseline.config.find(setting::Seed)->text)
                              .with("candidate", evidence.candidate.config.find(setting::Seed)->text),
                          {});
}

/// Causes that can be checked in a launch script come before those that only describe the curve.
std::vector<Finding> trainingLossCauses(const Evidence& evidence)
{
    const Curves& curves = evidence.curves;
    const MaybeFinding resume = findResumeJump(evidence);
    MaybeFinding rate = findLrSchedule(evidence);
    if (resume && resume->message.id() == "resume-jump/lr")
        dropIfExplained(curves, rate, resume);

    // These are apart everywhere, or again and again: the other tests would only repeat that.
    if (const MaybeFinding periodic = findPeriodic(evidence))
        return present({periodic, resume, rate});
    if (const MaybeFinding scale = findScaleFactor(evidence, evidence.comparison.metric))
        return present({findAccumulationGap(evidence), scale, resume, rate});
    if (const MaybeFinding untrained = findUntrainedStart(evidence))
        return present({untrained, rate});
    if (const MaybeFinding frozen = findFrozen(evidence))
        return present({findOverflow(evidence, true), frozen, resume, rate});
    if (const MaybeFinding flat = findPlateau(evidence, 0))
        return present({findOverflow(evidence, true), rate, flat});
    if (const MaybeFinding unstable = findUnstableBaseline(evidence))
        return present({unstable, resume, rate});
    const MaybeFinding gradientScale = findScaleFactor(evidence, metric::GradNorm);
    const bool hasDivisor = gradientScale && gradientScale->message.arguments().contains("key");
    if (const MaybeFinding gap = hasDivisor ? std::nullopt : findAccumulationGap(evidence))
        return present({gap, resume, rate, gradientScale});
    if (const MaybeFinding logged = findOnlyLoggedGap(evidence))
        return present({logged, rate});

    const MaybeFinding order = findDataOrder(evidence);
    const auto isFromStart = [&](const MaybeFinding& finding) {
        return finding && curves.indexFrom(*finding->step) < 3;
    };
    const MaybeFinding start =
        firstStepCause(evidence, isFromStart(order), gradientScale.has_value(), isFromStart(rate));

    const MaybeFinding gradientGap = gradientScale || order || start ? std::nullopt : earlyGradientGap(evidence);
    MaybeFinding drift = findDrift(evidence);
    // On other batches, one hard batch looks like a small spike.
    MaybeFinding spike = findSpike(evidence, order ? 0.5 : 0.05);
    const MaybeFinding plateau = drift && !start ? findPlateau(evidence, curves.indexFrom(*drift->step)) : std::nullopt;
    dropIfExplained(curves, drift, start);
    dropIfExplained(curves, drift, resume);
    dropIfExplained(curves, spike, resume);
    if (plateau && (rate || resume))
        drift.reset();
    if (drift && drift->message.id() == "drift/passing")
        dropIfExplained(curves, drift, spike);
    return present({findOverflow(evidence, plateau.has_value()), resume, rate, gradientScale, gradientGap,
                    otherSeed(evidence), order, start, plateau, drift, spike});
}

std::vector<Finding> causes(const Evidence& evidence)
{
    const std::string& name = evidence.comparison.metric;
    if (isTrainingLoss(name))
        return trainingLossCauses(evidence);
    if (name == metric::Lr)
        return present({findLrSchedule(evidence)});
    if (!metric::isLoss(name) && name != metric::GradNorm)
        return {};
    if (const MaybeFinding scale = findScaleFactor(evidence, name))
        return {*scale};
    return present({findLrSchedule(evidence), findDrift(evidence)});
}

} // namespace

std::vector<Finding> hiddenFaults(const Run& baseline, const Run& candidate, const Comparison& comparison)
{
    constexpr std::size_t MostPoints = 2048;
    // Of the peak rate.
    constexpr double LeastRateGap = 0.1;
    const std::string& name = comparison.metric;
    const bool fails = std::ranges::count(comparison.findings, Severity::Error, &Finding::severity) > 0;
    const bool isOfReward = isRewardOf(baseline, name);
    if (fails || !comparison.band || comparison.judged.empty() || comparison.comparable == false
        || comparison.aligned.matching == Matching::Unmatchable || (!isTrainingLoss(name) && !isOfReward)
        || !baseline.series(name) || !candidate.series(name))
        return {};
    const Evidence evidence(baseline, candidate, comparison, 1 + comparison.judged.end / MostPoints);
    if (evidence.curves.size() == 0)
        return {};

    MaybeFinding rate = findLrSchedule(evidence);
    const bool isRateWaived = std::ranges::any_of(comparison.differences, [](const SettingDifference& difference) {
        return difference.waived && metric::hasWord(difference.key, {"lr"});
    });
    if (rate && (rate->value < LeastRateGap || isRateWaived))
        rate.reset();
    if (rate)
        rate->severity = Severity::Warning;
    // Policies train on their own samples, so only a gross gap tells anything of their gradients.
    if (isOfReward)
        return present({rate});
    MaybeFinding gradients = findScaleFactor(evidence, metric::GradNorm);
    if (!gradients)
        gradients = findGradientGap(evidence);
    const MaybeFinding gap = evidence.differsIn(setting::Ga) ? findAccumulationGap(evidence) : std::nullopt;
    MaybeFinding order =
        baseline.resumeSteps.empty() && candidate.resumeSteps.empty() ? std::nullopt : findDataOrder(evidence);
    if (order && order->message.id() != "data-order/resume")
        order.reset();
    std::vector<Finding> faults = present({gradients, rate, gap, order});
    for (Finding& fault : faults)
        fault.severity = Severity::Warning;
    return faults;
}

std::vector<Finding> diagnose(const Run& baseline, const Run& candidate, const Comparison& comparison)
{
    // Without a band the rule does not judge this metric, so there is nothing to explain.
    if (!comparison.band || !baseline.series(comparison.metric) || !candidate.series(comparison.metric))
        return {};
    const Evidence evidence(baseline, candidate, comparison);
    const MaybeFinding identical = findIdentical(evidence);

    // Until the steps are lined up, every other test would compare different batches.
    if (const auto offset = !identical && isTrainingLoss(comparison.metric) ? findStepOffset(evidence) : std::nullopt)
        return present({offset, findWeakEvidence(evidence)});
    if (comparison.aligned.matching == Matching::Unmatchable || evidence.windowBegin == evidence.curves.size())
        return {};

    std::vector<Finding> findings = causes(evidence);
    for (Finding& note : present({findWeakEvidence(evidence), identical, judgeAgainstNoise(evidence)}))
        findings.push_back(std::move(note));
    std::ranges::stable_sort(findings, std::greater{}, &Finding::severity);
    return findings;
}

} // namespace lockstep
