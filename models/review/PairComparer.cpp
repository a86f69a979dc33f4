#include "models/review/PairComparer.h"

namespace lockstep {
namespace {

/// A repeat is not held against a noise floor that it helped to make.
std::vector<RunPtr> repeatsFor(const EvaluatedRun& run, const std::vector<const EvaluatedRun*>& allRepeats)
{
    std::vector<RunPtr> repeats;
    for (const EvaluatedRun* other : allRepeats) {
        if (other->baseline == run.baseline && other->id != run.id)
            repeats.push_back(other->run);
    }
    return repeats;
}

/// Against another case's baseline, a check that holds shows as little as one that breaks. NaN is wrong in any case.
void doubtPairing(Comparison& comparison, const Message& misfit, const std::set<std::string>& waived)
{
    const Ruling own = ruleOn({{misfit, Severity::Warning}}, waived);
    if (own.reasons.empty()) {
        comparison.waived.push_back(own.waived.front());
        comparison.findings.push_back(own.waived.front());
        return;
    }
    const auto isVoid = [](const Finding& each) {
        return each.severity == Severity::Error && each.code() != "non-finite";
    };
    std::erase_if(comparison.reasons, isVoid);
    for (Finding& finding : comparison.findings)
        finding.severity = isVoid(finding) ? Severity::Info : finding.severity;
    comparison.reasons.insert(comparison.reasons.begin(), own.reasons.front());
    comparison.findings.insert(comparison.findings.begin(), own.reasons.front());
    const Ruling ruling = ruleOn(comparison.reasons, {});
    comparison.verdict = ruling.verdict;
    comparison.reasons = ruling.reasons;
}

} // namespace

PairComparer::PairComparer(const Evaluation& evaluation, const Evaluation* previous, Causes when)
    : m_evaluation(evaluation)
    , m_previous(previous)
    , m_when(when)
    , m_repeats(evaluation.withRole(Role::Repeat))
    , m_previousRepeats(previous ? previous->withRole(Role::Repeat) : Repeats())
    , m_paces(evaluation.options.warmupSteps)
{
}

bool PairComparer::hasSameInputs(const EvaluatedRun& run, const EvaluatedRun& old) const
{
    return old.comparison && old.run == run.run && old.baseline == run.baseline && old.misfit == run.misfit
           && old.isUnmatched == run.isUnmatched
           && m_previous->find(*old.baseline)->run == m_evaluation.find(*run.baseline)->run
           && repeatsFor(old, m_previousRepeats) == repeatsFor(run, m_repeats);
}

std::shared_ptr<const Comparison> PairComparer::comparisonOf(const EvaluatedRun& run)
{
    const EvaluatedRun* old = m_previous ? m_previous->find(run.id) : nullptr;
    const bool sameInputs = old && hasSameInputs(run, *old);
    const bool sameOptions = old && m_previous->options == m_evaluation.options;
    if (sameInputs && sameOptions && (m_when == Causes::Later || !awaitsCauses(*old->comparison)))
        return old->comparison;

    Shortcuts shortcuts{m_paces};
    // An unmatched run's result has lost its speedup.
    if (sameInputs && !run.isUnmatched) {
        shortcuts.earlier = old->comparison.get();
        shortcuts.earlierOptions = &m_previous->options;
    }
    // The causes of a run that has only grown would come and go every second.
    const bool keepsCauses = sameOptions && old->comparison && old->baseline == run.baseline;
    auto comparison = std::make_shared<Comparison>(compare(*m_evaluation.find(*run.baseline)->run, *run.run,
                                                           m_evaluation.options, repeatsFor(run, m_repeats), shortcuts,
                                                           keepsCauses ? Causes::Now : m_when));
    // Against another model, a speedup would mean nothing.
    if (run.isUnmatched)
        comparison->speedup = {};
    if (run.misfit && run.isUnmatched)
        doubtPairing(*comparison, *run.misfit, m_evaluation.options.waived);
    else if (run.misfit)
        comparison->findings.insert(comparison->findings.begin(), {*run.misfit, Severity::Warning});
    return comparison;
}

} // namespace lockstep
