#pragma once

#include "models/document/Headline.h"
#include "models/review/Evaluation.h"

#include <QObject>

#include <set>

namespace lockstep {

/// A step, a line of one run's log, or both.
struct Place {
    std::optional<Step> step;
    std::optional<Position> position;
    RunId run{}; ///< that `position` belongs to
    std::string metric; ///< whose value at the step is meant; empty for the one that is compared

    bool isEmpty() const { return !step && !position; }
};

/// What the user is looking at: one run of an evaluation and a place in it. Every view follows the same focus.
class Focus : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Keeps the run if it is still there; otherwise takes the headline's, or the candidate that most needs a look.
    void setEvaluation(EvaluationPtr evaluation, std::set<RunId> running = {});
    void setRun(RunId id);
    /// Takes the run of it that most needs a look.
    void setSubmission(std::uint32_t id);
    void setPlace(const Place& place);

    const EvaluationPtr& evaluation() const { return m_evaluation; }
    /// Null when no run is open. Like the next two, it is good until changed() comes.
    const EvaluatedRun* run() const { return m_evaluation->find(m_run); }
    /// What run() is held against; null for a baseline.
    const EvaluatedRun* baseline() const;
    const Comparison* comparison() const;
    /// The evaluation with all runs hidden but run() and its baseline, or a baseline and its candidates.
    EvaluationPtr pairOnly() const;
    /// The whole answer, whichever run has the focus.
    const Headline& headline() const { return m_headline; }
    const Place& place() const { return m_place; }
    /// The followed runs that are still going, and within tolerance so far.
    const std::set<RunId>& running() const { return m_running; }

signals:
    /// The run or the evaluation is another.
    void changed();
    void placeChanged();

private:
    void change(RunId id);

    EvaluationPtr m_evaluation = std::make_shared<Evaluation>();
    RunId m_run{};
    bool m_chosenByUser = false;
    Place m_place;
    std::set<RunId> m_running;
    Headline m_headline;
};

/// False when all that is open is answers or serving results.
bool showsTraining(const Evaluation& evaluation);
/// Whether there are submissions or several baselines, so that the runs are not all meant to agree.
bool holdsCases(const Evaluation& evaluation);
/// Whether views should start with the chosen pair alone.
bool isBestSeenByPair(const Evaluation& evaluation);

} // namespace lockstep
