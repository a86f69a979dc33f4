#include "models/analysis/diagnosis/Diagnosis.h"

#include "models/analysis/diagnosis/Detectors.h"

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

/// Causes that can be checked in a launch script come before those that only describe the curve.
std::vector<Finding> trainingLossCauses(const Evidence& evidence)
{
    const Curves& curves = evidence.curves;
    const MaybeFinding resume = findResumeJump(evidence);
    MaybeFinding rate = findLrSchedule(evidence);
    if (resume && resume->message.id() == "resume-jump/lr")
        dropIfExplained(curves, rate, resume);

    // A loss that is scaled, or that never moves, is apart everywhere: the other tests would only repeat that.
    if (const MaybeFinding scale = findScaleFactor(evidence, evidence.comparison.metric))
        return present({scale, resume, rate});
    if (const MaybeFinding frozen = findFrozen(evidence))
        return present({frozen, resume, rate});
    if (const MaybeFinding flat = findPlateau(evidence, 0))
        return present({rate, flat});

    const MaybeFinding order = findDataOrder(evidence);
    const MaybeFinding gradientScale = findScaleFactor(evidence, metric::GradNorm);
    const auto isFromStart = [&](const MaybeFinding& finding) {
        return finding && curves.indexFrom(*finding->step) < 3;
    };
    const MaybeFinding start =
        firstStepCause(evidence, isFromStart(order), gradientScale.has_value(), isFromStart(rate));

    MaybeFinding drift = findDrift(evidence);
    // On other batches, one hard batch looks like a small spike.
    MaybeFinding spike = findSpike(evidence, order ? 0.5 : 0.05);
    const MaybeFinding plateau = drift ? findPlateau(evidence, curves.indexFrom(*drift->step)) : std::nullopt;
    dropIfExplained(curves, drift, start);
    dropIfExplained(curves, drift, resume);
    dropIfExplained(curves, spike, resume);
    if (plateau && (rate || resume))
        drift.reset();
    if (drift && drift->message.id() == "drift/passing")
        dropIfExplained(curves, drift, spike);
    return present({resume, rate, gradientScale, order, start, plateau, drift, spike});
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
