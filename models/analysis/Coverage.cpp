#include "models/analysis/Coverage.h"

#include "models/analysis/Blocks.h"
#include "models/analysis/Endings.h"
#include "models/analysis/LossScaler.h"
#include "models/analysis/RunHealth.h"
#include "models/run/Epochs.h"
#include "models/run/Recording.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace lockstep {
namespace {

constexpr std::size_t FewestSharedSteps = 10;

Finding doubt(Message message, std::optional<Step> step = {})
{
    return {.message = std::move(message), .severity = Severity::Warning, .step = step};
}

/// The logging interval at one end of a series: a log may be denser there than elsewhere.
Step intervalAtEnd(const Column<Step>& steps, bool atStart)
{
    const Step usual = loggingInterval(steps);
    if (steps.size() < 2)
        return usual;
    return std::min(usual, atStart ? steps[1] - steps[0] : steps.back() - steps[steps.size() - 2]);
}

/// What one run lacks of the steps that the other has in a range. Steps that its loss scaler skipped are not lacked.
class Lack {
public:
    Lack(const Run& run, const Series& own, const Series& other, StepRange range)
        : m_run(run)
        , m_logged(own.steps)
        , m_wanted(other.steps)
        , m_indices(indicesIn(m_wanted, range))
    {
    }

    /// The other's last step, if that lies a logging interval or more beyond this run's.
    std::optional<Step> atEnd() const
    {
        if (m_indices.empty() || isWider(intervalAtEnd(m_logged, false), m_wanted[m_indices.end - 1] - m_logged.back())
            || wereSkipped({m_wanted.upperBound(m_logged.back()), m_indices.end}))
            return {};
        return m_wanted[m_indices.end - 1];
    }

    std::optional<Step> atStart() const
    {
        if (m_indices.empty() || isWider(intervalAtEnd(m_logged, true), m_logged.front() - m_wanted[m_indices.begin])
            || wereSkipped({m_indices.begin, m_wanted.lowerBound(m_logged.front())}))
            return {};
        return m_wanted[m_indices.begin];
    }

    std::optional<Finding> inHoles(Message message) const
    {
        if (areIdentical(m_logged, m_wanted))
            return {};
        std::size_t lacked = 0;
        std::optional<Step> first;
        for (const StepRange& hole : holesIn(m_logged)) {
            const std::size_t begin = std::max(m_wanted.upperBound(hole.first), m_indices.begin);
            const std::size_t end = std::min(m_wanted.lowerBound(hole.last), m_indices.end);
            if (begin >= end || (!first && wereSkipped({begin, end})))
                continue;
            lacked += end - begin;
            first = first.value_or(m_wanted[begin]);
        }
        if (!first)
            return {};
        return doubt(std::move(message).with("count", lacked).with("step", *first), first);
    }

private:
    bool wereSkipped(IndexRange wanted) const
    {
        return wanted.begin < wanted.end
               && LossScaler(m_run, m_run.metrics).skipped({m_wanted[wanted.begin], m_wanted[wanted.end - 1]});
    }

    const Run& m_run;
    const Column<Step>& m_logged;
    const Column<Step>& m_wanted;
    IndexRange m_indices;
};

void findCandidateShortfall(const MetricPair& pair, std::vector<Finding>& doubts)
{
    const Lack lack(*pair.candidateRun, *pair.candidate, *pair.baseline, *pair.window);
    const StepRange has = pair.candidate->range();
    if (const auto end = lack.atEnd())
        doubts.push_back(
            doubt(Message("incomplete/candidate-ends").with("last", has.last).with("end", *end), has.last));
    if (const auto start = lack.atStart()) {
        doubts.push_back(
            doubt(Message("incomplete/candidate-starts").with("first", has.first).with("start", *start), has.first));
    }
    if (auto gap = lack.inHoles(Message("incomplete/candidate-gap")))
        doubts.push_back(std::move(*gap));
}

/// A baseline that doesn't say how far it meant to go may have died, so it gets no benefit of the doubt.
bool mayHaveEndedEarly(const Run& run, const Series& series)
{
    return !run.plannedLastStep || !isWider(loggingInterval(series.steps), *run.plannedLastStep - series.steps.back());
}

bool hasGuessedEpochs(const Run& run)
{
    return std::ranges::any_of(run.findings, [](const Finding& f) { return f.isOn(Topic::AssumedEpochs); });
}

void findBaselineShortfall(const MetricPair& pair, const Window& userWindow, std::vector<Finding>& doubts)
{
    const StepRange has = pair.baseline->range();
    // An end that was not stated is open here, since the baseline's own would hide what it lacks.
    const StepRange range{userWindow.first || userWindow.lastCount ? pair.window->first : -HUGE_VAL,
                          userWindow.last ? pair.window->last : HUGE_VAL};
    const Lack lack(*pair.baselineRun, *pair.baseline, *pair.candidate, range);
    const bool startsLate = !has.contains(pair.window->first)
                            && !LossScaler(*pair.baselineRun, pair.baselineRun->metrics)
                                    .skipped({pair.window->first, has.first - loggingInterval(pair.baseline->steps)});
    if (startsLate || !has.contains(pair.window->last)) {
        doubts.push_back(doubt(Message("window/not-covered").with("first", has.first).with("last", has.last)));
        return;
    }
    const auto end = lack.atEnd();
    if (end && mayHaveEndedEarly(*pair.baselineRun, *pair.baseline))
        doubts.push_back(doubt(Message("incomplete/baseline").with("last", has.last).with("end", *end), has.last));
    else if (end && hasGuessedEpochs(*pair.candidateRun))
        doubts.push_back(doubt(Message("incomplete/epoch-or-launch").with("last", has.last), has.last));
    if (const auto start = lack.atStart()) {
        doubts.push_back(
            doubt(Message("incomplete/baseline-starts").with("first", has.first).with("start", *start), has.first));
    }
    if (auto gap = lack.inHoles(Message("incomplete/baseline-gap")))
        doubts.push_back(std::move(*gap));
}

/// A tenth of the run or more that neither log has. No change of the logging interval leaves such a gap.
void findSharedHole(const MetricPair& pair, std::vector<Finding>& doubts)
{
    constexpr int Parts = 10;
    constexpr double LeastIntervals = 10;
    const Column<Step>& steps = pair.baseline->steps;
    const Step part = (steps.back() - steps.front()) / Parts;
    for (int probe = 0; probe < Parts; ++probe) {
        const std::size_t next = steps.upperBound(steps.front() + probe * part);
        if (next < 2 || next + 1 >= steps.size())
            continue;
        const StepRange hole{steps[next - 1], steps[next]};
        const Step interval = std::max(hole.first - steps[next - 2], steps[next + 1] - hole.last);
        const StepRange lacked{hole.first + interval, hole.last - interval};
        if (hole.last - hole.first < std::max(part, LeastIntervals * interval) || lacked.last < pair.window->first
            || lacked.first > pair.window->last || !indicesIn(pair.candidate->steps, lacked).empty()
            || LossScaler(*pair.baselineRun, pair.baselineRun->metrics).skipped(lacked))
            continue;
        doubts.push_back(
            doubt(Message("incomplete/shared-gap").with("first", lacked.first).with("last", lacked.last), hole.first));
        return;
    }
}

void findTooFewShared(const MetricPair& pair, std::vector<Finding>& doubts)
{
    const std::size_t shared = pair.judged().size();
    const std::size_t inBaseline = indicesIn(pair.baseline->steps, *pair.window).size();
    const std::size_t sparser = std::min(inBaseline, indicesIn(pair.candidate->steps, *pair.window).size());
    if (shared == 0)
        doubts.push_back(doubt(Message("few-shared-steps/none")));
    else if (shared != inBaseline && (shared < FewestSharedSteps || 2 * shared < sparser))
        doubts.push_back(doubt(Message("few-shared-steps/some").with("shared", shared).with("count", inBaseline)));
}

/// In a log that was thinned out afterwards, each line is still of one step, however far apart the lines are.
Series asLogged(Series series, const Run& run)
{
    if (series.averaging.kind == Averaging::Kind::IntervalMean && run.config.number("arg.log_interval") == 1)
        series.averaging = {Averaging::Kind::SingleStep};
    return series;
}

/// Megatron-LM prints a launch's first step without emptying its sums, so the next mean has that step in it again.
/// Against a log with another interval, each record must stand for the steps since the one before.
Series withFirstStepOnce(Series series, const Run& run, const Series& other)
{
    const Setting* framework = run.config.find(setting::Framework);
    if (series.empty() || !framework || framework->text != "megatron"
        || series.averaging.kind != Averaging::Kind::IntervalMean)
        return series;
    const Step interval = run.config.number("arg.log_interval").value_or(loggingInterval(series.steps));
    if (interval == loggingInterval(other.steps))
        return series;
    std::vector<Step> starts = run.resumeSteps;
    starts.push_back(series.steps.front());
    for (const Step start : starts) {
        const std::size_t first = series.indexOf(start).value_or(series.size());
        if (first + 1 >= series.size() || series.steps[first + 1] - start >= interval)
            continue;
        const Step later = series.steps[first + 1] - start;
        const double mean = (series.values[first + 1] * (later + 1) - series.values[first]) / later;
        if (std::fmod(start, interval) != 0 && std::isfinite(mean))
            series.values.set(first + 1, mean);
    }
    return series;
}

} // namespace

StepRange resolveWindow(const Window& window, const Series& baseline, const Aligned& aligned)
{
    const StepRange has = baseline.range();
    const Step interval = loggingInterval(baseline.steps);
    StepRange range{window.first.value_or(has.first), window.last.value_or(has.last)};
    if (range.first < has.first && !isWider(has.first - range.first, interval))
        range.first = has.first;
    if (range.last > has.last && !isWider(range.last - has.last, interval))
        range.last = has.last;
    // The end stays where it is, so that a candidate that stopped early still lacks steps.
    const IndexRange shared = indicesIn(aligned.steps, range);
    if (window.lastCount && *window.lastCount > 0 && *window.lastCount <= shared.size())
        range.first = aligned.steps[shared.end - *window.lastCount];
    return range;
}

MetricPair MetricPair::of(const Run& before, const Run& after, const std::string& metricName, const Window& userWindow,
                          const Aligned* known)
{
    const MetricPair named{metricName, &before, &after, counterpartsOf(before, after, metricName)};
    return named.within(before.metrics, after.metrics, userWindow, known);
}

MetricPair MetricPair::within(const Metrics& before, const Metrics& after, const Window& userWindow,
                              const Aligned* known) const
{
    const auto seriesIn = [](const Metrics& metrics, const std::string& name) {
        const auto found = metrics.find(name);
        return found == metrics.end() || found->second.empty() ? nullptr : &found->second;
    };
    MetricPair pair{
        metric, baselineRun, candidateRun, names, seriesIn(before, names.baseline), seriesIn(after, names.candidate)};
    const auto prepared = [](const Run& run, const Metrics& metrics, const std::string& name, const Series& other) {
        const Series series = asLogged(withoutSkippedNorms(run, metrics, name), run);
        return metric::isLoss(name) ? withFirstStepOnce(series, run, other) : series;
    };
    if (known)
        pair.aligned = *known;
    else if (pair.baseline && pair.candidate && !countOtherwise(*baselineRun, *candidateRun))
        pair.aligned = align(prepared(*baselineRun, before, names.baseline, *pair.candidate),
                             prepared(*candidateRun, after, names.candidate, *pair.baseline));
    if (pair.baseline)
        pair.window = resolveWindow(userWindow, *pair.baseline, pair.aligned);
    return pair;
}

std::vector<Finding> coverageDoubts(const MetricPair& pair, const Window& userWindow)
{
    std::vector<Finding> doubts;
    // Profiles are samples, so they need not be of the same steps.
    if (pair.baseline->sourceKey == FromProfile && pair.candidate->sourceKey == FromProfile)
        return doubts;
    if (countOtherwise(*pair.baselineRun, *pair.candidateRun))
        return {doubt(Message("few-shared-steps/epochs"))};
    findCandidateShortfall(pair, doubts);
    findBaselineShortfall(pair, userWindow, doubts);
    findSharedHole(pair, doubts);
    findTooFewShared(pair, doubts);
    return doubts;
}

std::vector<Finding> timingCoverageDoubts(const MetricPair& pair, const Window& userWindow)
{
    std::vector<Finding> doubts = coverageDoubts(pair, userWindow);
    if (userWindow.isGiven())
        return doubts;
    const auto isWhole = [](const Run& run) {
        const RunHealth health = healthOf(run);
        return health.state == RunHealth::State::Complete
               || (health.isWell() && std::ranges::count(run.findings, "planned-exit", &Finding::code) > 0);
    };
    // Logs differ in when they first give a time, so the loss tells whether a run's start is there.
    const MetricPair losses = MetricPair::of(*pair.baselineRun, *pair.candidateRun, metric::Loss, {});
    const auto ofLosses = losses.baseline && losses.candidate ? coverageDoubts(losses, {}) : doubts;
    std::erase_if(doubts, [&](const Finding& finding) {
        const std::string& id = finding.message.id();
        if (id == "incomplete/candidate-starts" || id == "incomplete/baseline-starts")
            return std::ranges::none_of(ofLosses, [&](const Finding& other) { return other.message.id() == id; });
        return finding.code() == "few-shared-steps"
               || (id == "incomplete/candidate-ends" && isWhole(*pair.candidateRun))
               || (id == "incomplete/baseline" && isWhole(*pair.baselineRun));
    });
    // Benchmarks may be excused their other lengths, but not a shorter one that was killed in the middle of a line.
    const Step lead = pair.candidate->steps.back() - pair.baseline->steps.back();
    if (lead != 0 && breaksOff(lead < 0 ? *pair.candidateRun : *pair.baselineRun))
        doubts.push_back(
            doubt(lead < 0 ? Message("incomplete/candidate-damaged") : Message("incomplete/baseline-damaged")));
    return doubts;
}

bool tellsOfUnlikeSteps(const Finding& finding)
{
    static const std::set<std::string_view> ids{"incomplete/candidate-ends",  "incomplete/candidate-starts",
                                                "incomplete/candidate-gap",   "incomplete/baseline",
                                                "incomplete/baseline-starts", "incomplete/baseline-gap",
                                                "few-shared-steps/none",      "few-shared-steps/some",
                                                "few-shared-steps/epochs",    "different-averaging/unmatchable"};
    return ids.contains(finding.message.id());
}

} // namespace lockstep
