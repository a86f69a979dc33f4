#include "models/scene/Envelope.h"

#include "models/analysis/Blocks.h"

namespace lockstep {
namespace {

constexpr std::size_t MostRunsWithoutEnvelope = 40;
constexpr std::size_t LinesBesideEnvelope = 7;

/// The lower, the more it needs a line.
auto rankOf(const Scene& scene, const EvaluatedRun& run)
{
    const Comparison* result = run.comparison.get();
    const int urgency = !result                                    ? 3
                        : result->verdict == Verdict::Fail         ? 0
                        : result->verdict == Verdict::Inconclusive ? 1
                                                                   : 2;
    return std::tuple(run.id != scene.view.focus, !scene.isInFocusedGroup(run), urgency,
                      result && result->worst ? -std::abs(result->worst->delta) : 0);
}

} // namespace

std::set<RunId> envelopedRuns(const Scene& scene)
{
    std::vector<const EvaluatedRun*> runs = shownRuns(*scene.evaluation);
    if (runs.size() <= MostRunsWithoutEnvelope)
        return {};
    std::ranges::stable_sort(runs, {}, [&](const EvaluatedRun* run) { return rankOf(scene, *run); });
    std::set<RunId> enveloped;
    for (const EvaluatedRun* run : std::span(runs).subspan(LinesBesideEnvelope))
        enveloped.insert(run->id);
    for (const EvaluatedRun* run : std::span(runs).first(LinesBesideEnvelope))
        enveloped.erase(run->baseline.value_or(RunId{}));
    for (const Annotation& annotation : scene.evaluation->notes.annotations)
        enveloped.erase(annotation.run.value_or(RunId{}));
    return enveloped;
}

void Envelope::Bounds::add(const Bounds& other)
{
    low = std::min(low, other.low);
    high = std::max(high, other.high);
    if (nonFinite == 0)
        nonFinite = other.nonFinite;
}

void Envelope::add(const SceneDraft& draft, const EvaluatedRun& run, const Column<Step>& steps,
                   const Column<double>& values)
{
    std::vector<Part>& parts = m_parts[draft.scene.isInFocusedGroup(run)];
    if (parts.empty() || !areIdentical(parts.back().steps, steps))
        parts.push_back({steps, std::vector<Bounds>(steps.size())});
    auto bounds = parts.back().bounds.begin();
    for (const IndexRange part : blocksOf({0, values.size()})) {
        for (const double value : valuesIn(values, part))
            (bounds++)->add(std::isfinite(value) ? Bounds{value, value} : Bounds{.nonFinite = value});
    }
}

Envelope::Part Envelope::merged(std::span<Part> parts)
{
    if (parts.size() == 1)
        return std::move(parts.front());
    const Part one = merged(parts.first(parts.size() / 2));
    const Part other = merged(parts.subspan(parts.size() / 2));
    const auto stepOf = [](const Part& part, std::size_t index) {
        return index < part.bounds.size() ? part.steps[index] : Extremes::Infinity;
    };
    Part both;
    for (std::size_t inOne = 0, inOther = 0; inOne < one.bounds.size() || inOther < other.bounds.size();) {
        const Step step = std::min(stepOf(one, inOne), stepOf(other, inOther));
        both.steps.append(step);
        Bounds& bounds = both.bounds.emplace_back();
        if (inOne < one.bounds.size() && !(step < one.steps[inOne]))
            bounds.add(one.bounds[inOne++]);
        if (inOther < other.bounds.size() && !(step < other.steps[inOther]))
            bounds.add(other.bounds[inOther++]);
    }
    return both;
}

void Envelope::addLinesTo(Pane& pane) &&
{
    std::vector<Line> lines;
    for (auto& [fitted, parts] : m_parts) {
        const Part all = merged(parts);
        Series lows;
        Column<double> highs;
        Series nonFinite;
        for (std::size_t index = 0; index < all.bounds.size(); ++index) {
            const Bounds& bounds = all.bounds[index];
            if (bounds.low <= bounds.high) {
                lows.append(all.steps[index], bounds.low);
                highs.append(bounds.high);
            }
            if (bounds.nonFinite != 0)
                nonFinite.append(all.steps[index], bounds.nonFinite);
        }
        for (Curve curve :
             {Curve(lows.steps, lows.values), Curve(lows.steps, highs), Curve(nonFinite.steps, nonFinite.values)}) {
            lines.push_back({.style = {.neutral = true},
                             .kind = Line::Kind::Summary,
                             .curve = std::make_shared<const Curve>(std::move(curve)),
                             .faded = true,
                             .fitted = fitted});
        }
    }
    pane.lines.insert(pane.lines.begin(), lines.begin(), lines.end());
}

} // namespace lockstep
