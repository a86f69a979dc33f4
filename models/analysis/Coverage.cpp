#include "models/analysis/Coverage.h"

#include <algorithm>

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

void findLackedSteps(const MetricPair& pair, std::vector<Finding>& doubts)
{
    const Column<Step>& wanted = pair.baseline->steps;
    const Column<Step>& logged = pair.candidate->steps;
    const IndexRange inWindow = indicesIn(wanted, *pair.window);
    if (inWindow.empty())
        return;
    const StepRange needed{wanted[inWindow.begin], wanted[inWindow.end - 1]};
    if (!isWider(intervalAtEnd(logged, false), needed.last - logged.back())) {
        doubts.push_back(doubt(
            Message("incomplete/candidate-ends").with("last", logged.back()).with("end", needed.last), logged.back()));
    }
    if (!isWider(intervalAtEnd(logged, true), logged.front() - needed.first)) {
        doubts.push_back(
            doubt(Message("incomplete/candidate-starts").with("first", logged.front()).with("start", needed.first),
                  logged.front()));
    }

    std::size_t lacked = 0;
    std::optional<Step> firstLacked;
    for (const StepRange& hole : holesIn(logged)) {
        const std::size_t begin = std::max(wanted.upperBound(hole.first), inWindow.begin);
        const std::size_t end = std::min(wanted.lowerBound(hole.last), inWindow.end);
        if (begin >= end)
            continue;
        lacked += end - begin;
        firstLacked = firstLacked.value_or(wanted[begin]);
    }
    if (firstLacked) {
        doubts.push_back(
            doubt(Message("incomplete/candidate-gap").with("count", lacked).with("step", *firstLacked), firstLacked));
    }
}

/// A baseline that doesn't say how far it meant to go may have died, so it gets no benefit of the doubt.
bool mayHaveEndedEarly(const Run& run, const Series& series)
{
    return !run.plannedLastStep || !isWider(loggingInterval(series.steps), *run.plannedLastStep - series.steps.back());
}

void findBaselineShortfall(const MetricPair& pair, const Run& baseline, const Window& userWindow,
                           std::vector<Finding>& doubts)
{
    const StepRange has = pair.baseline->range();
    const StepRange other = pair.candidate->range();
    if (!has.contains(pair.window->first) || !has.contains(pair.window->last)) {
        doubts.push_back(doubt(Message("window/not-covered").with("first", has.first).with("last", has.last)));
    } else if (!userWindow.first && !userWindow.last && has.last < other.last
               && has.last - has.first < (other.last - other.first) / 2
               && mayHaveEndedEarly(baseline, *pair.baseline)) {
        doubts.push_back(
            doubt(Message("incomplete/baseline").with("last", has.last).with("end", other.last), has.last));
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

MetricPair::MetricPair(const Run& baselineRun, const Run& candidateRun, std::string metricName,
                       const Window& userWindow, const Aligned* known)
    : metric(std::move(metricName))
    , baseline(baselineRun.series(metric))
    , candidate(candidateRun.series(metric))
{
    if (known)
        aligned = *known;
    else if (baseline && candidate)
        aligned = align(asLogged(*baseline, baselineRun), asLogged(*candidate, candidateRun));
    if (baseline)
        window = resolveWindow(userWindow, *baseline, aligned);
}

std::vector<Finding> coverageDoubts(const MetricPair& pair, const Run& baseline, const Window& userWindow)
{
    std::vector<Finding> doubts;
    findBaselineShortfall(pair, baseline, userWindow, doubts);
    findLackedSteps(pair, doubts);
    findTooFewShared(pair, doubts);
    return doubts;
}

} // namespace lockstep
