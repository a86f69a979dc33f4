#include "models/analysis/diagnosis/Detectors.h"

#include "models/run/Characters.h"

#include <array>

namespace lockstep::diagnosis {
namespace {

// Before any update only rounding separates honest runs, so far less than the usual tolerance is telling.
constexpr Tolerance ForwardTolerance{.abs = 0.02, .rel = 0.003};
constexpr Tolerance UpdateTolerance{.abs = 0.02, .rel = 0.01};
constexpr double GradNormTolerance = 0.05;

bool beginsAtFirstStep(const Evidence& evidence)
{
    const Curves& curves = evidence.curves;
    // An epoch's loss comes after many updates.
    if (evidence.baseline.stepAxis == StepAxis::Epochs || evidence.candidate.stepAxis == StepAxis::Epochs)
        return false;
    if (curves.size() == 0 || (curves.steps[0] != 0 && curves.steps[0] != 1))
        return false;
    return curves.steps[0] == evidence.baselineSeries.steps.front()
           && curves.steps[0] == evidence.candidateSeries.steps.front();
}

double roundingAt(const Evidence& evidence, std::size_t index)
{
    const double loss = evidence.curves.baseline[index];
    return std::max(1.5 * evidence.unitAt(loss), 1e-4 * std::abs(loss));
}

bool agreesAt(const Evidence& evidence, std::size_t index)
{
    const Curves& curves = evidence.curves;
    return std::abs(curves.delta[index])
           <= std::max(ForwardTolerance.at(curves.baseline[index]), roundingAt(evidence, index));
}

/// Whether the runs are apart at this point and stay so for a few more.
bool divergesAt(const Evidence& evidence, std::size_t index, Tolerance tolerance)
{
    const Curves& curves = evidence.curves;
    const double gap = std::abs(curves.delta[index]);
    const double least =
        std::max(std::min(evidence.limits[index], tolerance.at(curves.baseline[index])), roundingAt(evidence, index));
    const bool standsOut = gap > evidence.limits[index] || gap > 4 * noiseLevel(slice(curves.delta, index, 64));
    return gap > least && standsOut && medianMagnitude(slice(curves.delta, index, 5)) > least / 2;
}

bool isMegatron(const Run& run)
{
    const Setting* framework = run.config.find(setting::Framework);
    const std::string names = lowered(run.format + ' ' + (framework ? framework->text : ""));
    return std::ranges::any_of(std::array{"megatron", "mindspeed", "primus"},
                               [&](const char* name) { return names.find(name) != std::string::npos; });
}

/// The loss of a blind guess among the tokens, if the run states how many there are.
std::optional<double> logOfVocabulary(const Run& run)
{
    for (const char* key : {"arg.padded_vocab_size", "arg.vocab_size", "arg.model.vocab_size"}) {
        if (const auto size = run.config.number(key); size > 1)
            return std::log(*size);
    }
    return {};
}

/// Random weights add a little to that loss.
bool isBlindGuess(const Run& run, double loss)
{
    const auto blind = logOfVocabulary(run);
    // Most vocabularies have 30,000 to 260,000 tokens.
    return blind ? loss > *blind - 0.1 && loss < *blind + 1.2 : loss > 10.2 && loss < 13;
}

/// Then any random weights give about the same first loss.
bool startsBlind(const Evidence& evidence)
{
    const double loss = evidence.curves.baseline[0];
    const auto isLogOf = [loss](double count) { return std::abs(loss - std::log(count)) < 0.02; };
    return isBlindGuess(evidence.baseline, loss)
           || std::ranges::any_of(std::array{10, 100, 256, 1000, 1024, 2048, 4096, 8192, 16384}, isLogOf);
}

/// Whether the first losses are so equal that the weights must be. An output layer of zeros gives ln V whatever the
/// rest.
bool firstLossShowsWeights(const Evidence& evidence)
{
    const double loss = evidence.curves.baseline[0];
    const auto blind = logOfVocabulary(evidence.baseline);
    return !startsBlind(evidence)
           || (blind && loss > *blind + 0.02
               && std::max(std::abs(evidence.curves.delta[0]), evidence.unitAt(loss)) <= 2e-6 * loss);
}

bool isFromScratch(const Run& run, double firstLoss)
{
    // A launch script often names a checkpoint folder that is still empty. No trained language model has a loss
    // this high: it is a blind guess among 8,000 tokens.
    return !run.config.find(setting::Checkpoint) || firstLoss > 9;
}

Finding reportAt(const Evidence& evidence, Message message, std::size_t index)
{
    const Curves& curves = evidence.curves;
    return evidence.causeAt(std::move(message)
                                .with("delta", curves.delta[index])
                                .with("baseline", curves.baseline[index])
                                .with("candidate", curves.candidate[index]),
                            curves.steps[index], curves.delta[index]);
}

/// The first grad norms, if both runs logged them for their first step. Some frameworks print 0 for "not measured".
std::optional<Curves> firstGradNorms(const Evidence& evidence)
{
    Curves norms = evidence.sampleOf(metric::GradNorm, evidence.curves.steps[0]);
    if (norms.size() == 0 || norms.steps[0] != evidence.curves.steps[0] || norms.baseline[0] <= 0
        || norms.candidate[0] <= 0)
        return {};
    return norms;
}

Message describeFirstUpdate(const Evidence& evidence)
{
    const auto norms = firstGradNorms(evidence);
    if (!firstLossShowsWeights(evidence) && (!norms || std::abs(norms->delta[0]) > 0.002 * norms->baseline[0]))
        return Message("first-step/optimizer-or-weights");
    return norms ? Message("first-step/optimizer") : Message("first-step/update");
}

} // namespace

std::optional<Finding> findPipelineSeeding(const Evidence& evidence)
{
    const Curves& curves = evidence.curves;
    if (!beginsAtFirstStep(evidence) || !evidence.differsIn(setting::Pp)
        || std::abs(curves.delta[0]) <= roundingAt(evidence, 0))
        return {};
    for (const Run* run : {&evidence.baseline, &evidence.candidate}) {
        if (!isMegatron(*run) || !isFromScratch(*run, curves.baseline[0]))
            return {};
    }
    return reportAt(evidence,
                    Message("first-step/pipeline")
                        .with("baselinePp", evidence.baseline.config.find(setting::Pp)->text)
                        .with("candidatePp", evidence.candidate.config.find(setting::Pp)->text),
                    0);
}

std::optional<Finding> findApartFromStart(const Evidence& evidence)
{
    if (beginsAtFirstStep(evidence)) {
        if (!divergesAt(evidence, 0, ForwardTolerance))
            return {};
        if (evidence.differsIn(setting::Seed))
            return reportAt(evidence, Message("first-step/seed"), 0);
        const bool isAsOfRandomWeights =
            startsBlind(evidence) && std::abs(evidence.curves.delta[0]) < 0.01 * evidence.curves.baseline[0];
        if (isAsOfRandomWeights)
            return reportAt(evidence, Message("first-step/random-weights"), 0);
        return blameAccumulation(evidence, reportAt(evidence, Message("first-step/forward"), 0));
    }
    const Values delta = evidence.curves.delta;
    if (delta.size() < 3)
        return {};
    const double least = std::max({evidence.limits[0], roundingAt(evidence, 0), 2 * noiseLevel(slice(delta, 0, 64))});
    if (std::abs(delta[0]) <= least || std::abs(median(slice(delta, 0, 9))) <= least)
        return {};
    if (const Run* resumed = runResumingAt(evidence, evidence.curves.steps[0]))
        return reportAt(evidence, Message("first-step/resumed").with("run", resumed->name), 0);
    return reportAt(evidence, Message("first-step/earlier"), 0);
}

std::optional<Finding> findUntrainedStart(const Evidence& evidence)
{
    for (const RunSide& side : evidence.sides()) {
        // A loss may also lie there because it counts the padding, but that is soon learnt, and then it is the lower.
        const auto ending = [](Values losses) { return median(sliceBefore(losses, losses.size(), 8)); };
        if (isBlindGuess(side.run, side.own[0]) && side.other[0] < 0.85 * side.own[0]
            && ending(side.own) > ending(side.other))
            return reportAt(evidence, Message("first-step/untrained").with("run", side.run.name), 0);
    }
    return {};
}

std::optional<Finding> findOnlyLoggedGap(const Evidence& evidence)
{
    constexpr std::size_t LeastRecords = 8;
    const Curves& curves = evidence.curves;
    // A steady gap that opens at the first update is no matter of logging.
    const double typical = medianMagnitude(curves.delta);
    if (curves.size() < LeastRecords
        || (std::abs(curves.delta[0]) < 0.1 * typical && noiseLevel(curves.delta) < 0.3 * typical)
        || medianMagnitude(slice(curves.delta, 0, LeastRecords)) < evidence.limits[0] / 8
        || typical < median(evidence.limits) / 2)
        return {};
    const Curves norms = evidence.sampleOf(metric::GradNorm, evidence.lastStep);
    const auto late = [&](Values values) { return values.subspan(values.size() / 2); };
    // Norms that hardly vary, as after clipping, would agree in any case.
    const double noise = noiseLevel(late(norms.baseline));
    if (norms.size() < LeastRecords || medianMagnitude(late(norms.delta)) >= 0.02 * noise)
        return {};
    return reportAt(evidence, Message("first-step/logged"), 0);
}

std::optional<Finding> findFirstGradient(const Evidence& evidence)
{
    const auto norms = beginsAtFirstStep(evidence) ? firstGradNorms(evidence) : std::nullopt;
    if (!norms)
        return {};
    const double norm = norms->baseline[0];
    const double unit = std::max(Rounding(evidence.baseline.series(metric::GradNorm)->values).unitAt(norm),
                                 Rounding(evidence.candidate.series(metric::GradNorm)->values).unitAt(norm));
    // Other weights or other batches change the gradient too, and then the loss does not agree this closely.
    if (!agreesAt(evidence, 0) || evidence.differsIn(setting::Seed)
        || std::abs(norms->delta[0]) <= std::max(GradNormTolerance * norm, 1.5 * unit))
        return {};
    const bool sharesWeights = firstLossShowsWeights(evidence);
    return evidence.causeAt((sharesWeights ? Message("first-step/backward") : Message("first-step/backward-or-weights"))
                                .with("baseline", norm)
                                .with("candidate", norms->candidate[0]),
                            norms->steps[0], norms->candidate[0] / norm);
}

std::optional<Finding> findFirstUpdate(const Evidence& evidence)
{
    const Curves& curves = evidence.curves;
    if (!beginsAtFirstStep(evidence) || evidence.differsIn(setting::Seed))
        return {};
    // A warm-up that begins at a rate of zero makes its first real update one step later.
    for (std::size_t index = 1; index < std::min<std::size_t>(3, curves.size()); ++index) {
        const bool isNextStep = curves.steps[index] == curves.steps[index - 1] + 1;
        if (!isNextStep || !agreesAt(evidence, index - 1))
            return {};
        if (std::abs(curves.delta[index]) > 10 * std::abs(curves.delta[index - 1])
            && divergesAt(evidence, index, UpdateTolerance))
            return reportAt(evidence, describeFirstUpdate(evidence), index);
    }
    return {};
}

} // namespace lockstep::diagnosis
