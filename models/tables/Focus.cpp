#include "models/tables/Focus.h"

#include "models/tables/Running.h"

namespace lockstep {
namespace {

int urgency(const EvaluatedRun& run)
{
    if (!run.comparison)
        return 0;
    if (run.role == Role::Repeat)
        return 1;
    if (run.comparison->verdict == Verdict::Pass)
        return 2;
    return run.comparison->verdict == Verdict::Inconclusive ? 3 : 4;
}

} // namespace

bool showsTraining(const Evaluation& evaluation)
{
    return !evaluation.runs.empty() || evaluation.entries.empty();
}

bool holdsCases(const Evaluation& evaluation)
{
    return !evaluation.submissions.empty() || evaluation.withRole(Role::Baseline).size() > 1;
}

bool isBestSeenByPair(const Evaluation& evaluation)
{
    constexpr std::size_t Colours = 10;
    return evaluation.runs.size() > Colours
           || (!evaluation.submissions.empty() && evaluation.withRole(Role::Baseline).size() > 1);
}

void Focus::setEvaluation(EvaluationPtr evaluation, std::set<RunId> running)
{
    const bool wasCandidate = run() && run()->role == Role::Candidate;
    m_evaluation = std::move(evaluation);
    m_running = std::move(running);
    const auto live = runningHeadline(*m_evaluation, m_running);
    m_headline = live ? *live : overallHeadline(*m_evaluation);
    const EvaluatedRun* current = run();
    // A baseline has no verdict to show, so the focus rests on one only where the user put it.
    const bool stays = current && (current->role == Role::Candidate || (m_chosenByUser && !wasCandidate));
    const auto& runs = m_evaluation->runs;
    if (stays || runs.empty()) {
        change(stays ? m_run : RunId{});
        return;
    }
    m_chosenByUser = false;
    const bool isNamed = m_headline.run && m_evaluation->find(*m_headline.run);
    change(isNamed ? *m_headline.run : std::ranges::max_element(runs, {}, urgency)->id);
}

void Focus::setRun(RunId id)
{
    if (id == m_run || !m_evaluation->find(id))
        return;
    m_chosenByUser = true;
    change(id);
}

void Focus::setSubmission(std::uint32_t id)
{
    const auto rank = [id](const EvaluatedRun& run) { return std::pair(run.submission == id, urgency(run)); };
    if (!m_evaluation->runs.empty())
        setRun(std::ranges::max_element(m_evaluation->runs, {}, rank)->id);
}

void Focus::change(RunId id)
{
    const bool leavesPlace = id != m_run && !m_place.isEmpty();
    if (leavesPlace)
        m_place = {};
    m_run = id;
    emit changed();
    if (leavesPlace)
        emit placeChanged();
}

void Focus::setPlace(const Place& place)
{
    m_place = place;
    emit placeChanged();
}

const EvaluatedRun* Focus::baseline() const
{
    const EvaluatedRun* current = run();
    return current && current->baseline ? m_evaluation->find(*current->baseline) : nullptr;
}

EvaluationPtr Focus::pairOnly() const
{
    const RunId other = baseline() ? baseline()->id : m_run;
    auto narrowed = std::make_shared<Evaluation>(*m_evaluation);
    for (EvaluatedRun& each : narrowed->runs)
        each.shown = each.shown && (each.id == m_run || each.id == other || (!baseline() && each.baseline == m_run));
    return narrowed;
}

const Comparison* Focus::comparison() const
{
    const EvaluatedRun* current = run();
    return current ? current->comparison.get() : nullptr;
}

} // namespace lockstep
