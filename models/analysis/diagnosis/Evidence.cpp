#include "models/analysis/diagnosis/Evidence.h"

#include "models/analysis/Blocks.h"

namespace lockstep::diagnosis {
namespace {

// Sums of squares of anything larger would overflow.
bool isUsable(double value)
{
    return std::abs(value) < 1e100;
}

Curves usablePoints(const Aligned& aligned, std::size_t end)
{
    Curves curves;
    for (auto* column : {&curves.steps, &curves.baseline, &curves.candidate, &curves.delta})
        column->reserve(end);
    for (const IndexRange part : blocksOf({0, end})) {
        const auto steps = valuesIn(aligned.steps, part);
        const auto baseline = valuesIn(aligned.baseline, part);
        const auto candidate = valuesIn(aligned.candidate, part);
        if (!std::ranges::all_of(baseline, [](double value) { return isUsable(value); })
            || !std::ranges::all_of(candidate, [](double value) { return isUsable(value); })) {
            for (std::size_t i = 0; i < part.size(); ++i)
                curves.append(steps[i], baseline[i], candidate[i]);
            continue;
        }
        curves.steps.insert(curves.steps.end(), steps.begin(), steps.end());
        curves.baseline.insert(curves.baseline.end(), baseline.begin(), baseline.end());
        curves.candidate.insert(curves.candidate.end(), candidate.begin(), candidate.end());
        curves.delta.resize(curves.size());
        std::ranges::transform(candidate, baseline, curves.delta.end() - std::ssize(steps), std::minus());
    }
    return curves;
}

std::vector<double> limitsAlong(const Curves& curves, const Comparison& comparison)
{
    // Under an exact rule every honest rerun differs; only what the default rule would mind has a cause to name.
    Tolerance tolerance = comparison.band.value_or(Tolerance{});
    if (tolerance == Tolerance{})
        tolerance = Rule::standard().checks.front().tolerance;

    std::vector<double> limits(curves.size());
    const NoiseFloor* noise = comparison.noise.get();
    std::size_t at = 0;
    for (std::size_t index = 0; index < curves.size(); ++index) {
        limits[index] = std::max(tolerance.at(curves.baseline[index]), 1e-100);
        while (noise && at < noise->steps.size() && noise->steps[at] <= curves.steps[index]) {
            if (noise->steps[at] == curves.steps[index])
                limits[index] = std::max(limits[index], noise->halfWidth[at]);
            ++at;
        }
    }
    return limits;
}

} // namespace

std::size_t Curves::indexFrom(Step step) const
{
    return static_cast<std::size_t>(std::ranges::lower_bound(steps, step) - steps.begin());
}

void Curves::append(Step step, double baselineValue, double candidateValue)
{
    if (!isUsable(baselineValue) || !isUsable(candidateValue))
        return;
    steps.push_back(step);
    baseline.push_back(baselineValue);
    candidate.push_back(candidateValue);
    delta.push_back(candidateValue - baselineValue);
}

Curves sampleShared(const Series& baseline, const Series& candidate, Step last, Step shift)
{
    Curves curves;
    for (auto* column : {&curves.steps, &curves.baseline, &curves.candidate, &curves.delta})
        column->reserve(std::min<std::size_t>(baseline.steps.upperBound(last), 4096));
    std::size_t inBaseline = 0;
    std::size_t inCandidate = 0;
    while (inBaseline < baseline.size() && inCandidate < candidate.size() && baseline.steps[inBaseline] <= last) {
        const Step step = baseline.steps[inBaseline];
        const Step candidateStep = candidate.steps[inCandidate] + shift;
        if (step < candidateStep) {
            ++inBaseline;
        } else if (candidateStep < step) {
            ++inCandidate;
        } else {
            curves.append(step, baseline.values[inBaseline], candidate.values[inCandidate]);
            const std::size_t stride = std::size_t{1} << (curves.size() / 1024);
            inBaseline += stride;
            inCandidate += stride;
        }
    }
    return curves;
}

Evidence::Evidence(const Run& baselineRun, const Run& candidateRun, const Comparison& result, std::size_t stride)
    : baseline(baselineRun)
    , candidate(candidateRun)
    , comparison(result)
    , baselineSeries(*baseline.series(result.metric))
    , candidateSeries(*candidate.series(result.metric))
    , baselineRounding(baselineSeries.values)
    , candidateRounding(candidateSeries.values)
{
    const StepRange window = comparison.window.value_or(baselineSeries.range());
    lastStep = window.last;
    const Aligned& aligned = comparison.aligned;
    const std::size_t end = aligned.steps.upperBound(lastStep);
    if (stride == 1)
        curves = usablePoints(aligned, end);
    for (std::size_t index = 0; stride > 1 && index < end; index += stride)
        curves.append(aligned.steps[index], aligned.baseline[index], aligned.candidate[index]);
    windowBegin = curves.indexFrom(window.first);
    limits = limitsAlong(curves, comparison);
}

std::array<RunSide, 2> Evidence::sides() const
{
    return {{{candidate, baseline, curves.candidate, curves.baseline, 1},
             {baseline, candidate, curves.baseline, curves.candidate, -1}}};
}

double Evidence::unitAt(double value) const
{
    return std::max(baselineRounding.unitAt(value), candidateRounding.unitAt(value));
}

bool Evidence::isAboveRounding(double size, double level) const
{
    return size > std::max(unitAt(level), 1e-4 * std::abs(level));
}

bool Evidence::differsIn(std::string_view key) const
{
    const Setting* ours = baseline.config.find(key);
    const Setting* theirs = candidate.config.find(key);
    return ours && theirs && !ours->sameValue(*theirs);
}

Curves Evidence::sampleOf(std::string_view metricName, Step last) const
{
    const Series* ours = baseline.series(metricName);
    const Series* theirs = candidate.series(metricName);
    return ours && theirs ? sampleShared(*ours, *theirs, last) : Curves{};
}

Finding Evidence::cause(Message message, std::optional<Step> step, std::optional<double> value) const
{
    const Severity severity = comparison.verdict == Verdict::Pass ? Severity::Info : Severity::Warning;
    return {.message = std::move(message), .severity = severity, .step = step, .value = value};
}

} // namespace lockstep::diagnosis
