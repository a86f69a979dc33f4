#include "models/analysis/Aligned.h"

#include "models/analysis/Blocks.h"

#include <algorithm>
#include <numeric>

namespace lockstep {
namespace {

using Kind = Averaging::Kind;

/// A series, with its averaging as far as it has any effect: a mean of one step is that step.
struct LoggedSeries {
    explicit LoggedSeries(const Series& of)
        : series(of)
        , interval(loggingInterval(of.steps))
        , averaging(of.averaging)
    {
        const bool windowed = averaging.kind == Kind::WindowMean || averaging.kind == Kind::WindowMedian;
        if (averaging.kind == Kind::WindowMean && averaging.window == interval)
            averaging = {Kind::IntervalMean};
        if ((windowed && averaging.window == 1) || (averaging.kind == Kind::IntervalMean && interval == 1))
            averaging = {Kind::SingleStep};
    }

    bool is(Kind kind) const { return averaging.kind == kind; }
    bool hasEveryStep() const { return interval == 1 && (is(Kind::SingleStep) || is(Kind::Unknown)); }
    bool canBeAveraged() const { return is(Kind::IntervalMean) || hasEveryStep(); }
    Step span(std::size_t index) const { return hasEveryStep() ? 1 : recordSpan(series.steps, index); }

    /// Of the records after `start`, up to and including the one at `index`.
    double meanSince(Step start, std::size_t index) const
    {
        const std::size_t first = series.steps.upperBound(start);
        if (first >= index)
            return series.values[index];
        double sum = 0;
        double weight = 0;
        for (std::size_t i = first; i <= index; ++i) {
            sum += series.values[i] * span(i);
            weight += span(i);
        }
        return sum / weight;
    }

    const Series& series;
    Step interval;
    Averaging averaging;
};

Step commonSpan(Step a, Step b)
{
    const auto isSmallWhole = [](Step span) { return span == std::trunc(span) && span < 1e9; };
    if (!isSmallWhole(a) || !isSmallWhole(b))
        return std::max(a, b);
    return static_cast<Step>(std::lcm(static_cast<std::int64_t>(a), static_cast<std::int64_t>(b)));
}

Matching matchingOf(const LoggedSeries& baseline, const LoggedSeries& candidate)
{
    const bool eitherIsInterval = baseline.is(Kind::IntervalMean) || candidate.is(Kind::IntervalMean);
    if (eitherIsInterval && baseline.canBeAveraged() && candidate.canBeAveraged()) {
        // Below 1 the axis is an epoch, whose rounding makes equal intervals look different.
        if (baseline.interval == candidate.interval || std::min(baseline.interval, candidate.interval) < 1)
            return Matching::Direct;
        const Step common = commonSpan(baseline.interval, candidate.interval);
        if (common == candidate.interval)
            return Matching::BaselineAveraged;
        return common == baseline.interval ? Matching::CandidateAveraged : Matching::BothAveraged;
    }
    if (baseline.is(Kind::Unknown) || candidate.is(Kind::Unknown))
        return Matching::Direct;
    const int a = baseline.averaging.window;
    const int b = candidate.averaging.window;
    const bool same = baseline.is(candidate.averaging.kind) && (a == b || a == 0 || b == 0);
    return same ? Matching::Direct : Matching::Unmatchable;
}

/// A run that is still going, or that stopped early, has the other's first steps. Their blocks need no copy.
void shareCommonStart(const Series& baseline, const Series& candidate, Aligned& aligned)
{
    std::size_t count = 0;
    for (const IndexRange part : blocksOf({0, std::min(baseline.size(), candidate.size())})) {
        const auto steps = valuesIn(baseline.steps, part);
        count +=
            static_cast<std::size_t>(std::ranges::mismatch(steps, valuesIn(candidate.steps, part)).in1 - steps.begin());
        if (count < part.end)
            break;
    }
    aligned = {baseline.steps, baseline.values, candidate.values, aligned.matching};
    for (Column<double>* column : {&aligned.steps, &aligned.baseline, &aligned.candidate})
        column->truncate(count);
}

} // namespace

Aligned align(const Series& baseline, const Series& candidate)
{
    const LoggedSeries baselineSide(baseline);
    const LoggedSeries candidateSide(candidate);
    Aligned aligned{.matching = matchingOf(baselineSide, candidateSide)};
    if (areIdentical(baseline.steps, candidate.steps))
        return {baseline.steps, baseline.values, candidate.values, aligned.matching};

    const bool averages = aligned.matching != Matching::Direct && aligned.matching != Matching::Unmatchable;
    if (!averages)
        shareCommonStart(baseline, candidate, aligned);
    for (std::size_t b = aligned.size(), c = b; b < baseline.size() && c < candidate.size();) {
        const Step step = baseline.steps[b];
        if (step != candidate.steps[c]) {
            ++(step < candidate.steps[c] ? b : c);
            continue;
        }
        Step start = step;
        if (averages) {
            start -= commonSpan(baselineSide.span(b), candidateSide.span(c));
            if (!aligned.steps.empty())
                start = std::max(start, aligned.steps.back());
        }
        aligned.steps.append(step);
        aligned.baseline.append(averages ? baselineSide.meanSince(start, b) : baseline.values[b]);
        aligned.candidate.append(averages ? candidateSide.meanSince(start, c) : candidate.values[c]);
        ++b;
        ++c;
    }
    return aligned;
}

} // namespace lockstep
