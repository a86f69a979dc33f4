#include "models/scene/SceneDraft.h"
#include "models/scene/Smoothing.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"

#include <QCoreApplication>

namespace lockstep {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(DeltaPane)
};

using Candidates = std::vector<const EvaluatedRun*>;

constexpr double DefaultTrendSmoothing = 0.7;

bool showsPercent(const Candidates& candidates, DeltaUnit unit)
{
    if (unit != DeltaUnit::Automatic)
        return unit == DeltaUnit::Percent;
    const auto banded = std::ranges::find_if(candidates, [](auto* run) { return run->comparison->band.has_value(); });
    return banded != candidates.end() && (*banded)->comparison->band->abs == 0 && (*banded)->comparison->band->rel > 0;
}

Curve deltaCurve(const Aligned& aligned, bool percent, bool flipped)
{
    Column<double> deltas;
    for (std::size_t index = 0; index < aligned.size(); ++index) {
        const double delta = percent ? aligned.relative(index) : aligned.delta(index);
        deltas.append(flipped ? -delta : delta);
    }
    return {aligned.steps, std::move(deltas)};
}

CurvePtr pointsOf(const Curve& curve, const std::vector<std::size_t>& indices)
{
    Column<Step> steps;
    Column<double> values;
    for (const std::size_t index : indices) {
        steps.append(curve.steps()[index]);
        values.append(curve.values()[index]);
    }
    return std::make_shared<const Curve>(std::move(steps), std::move(values));
}

void addTrend(SceneDraft& draft, const EvaluatedRun& run, const CurveRecipe& recipe, const Curve& deltas, Pane& pane)
{
    const Scene& scene = draft.scene;
    Line trend = draft.lineOf(run, nullptr);
    trend.kind = Line::Kind::Summary;
    if (scene.view.trend == Trend::Smoothed) {
        const double amount = scene.view.smoothing > 0 ? scene.view.smoothing : DefaultTrendSmoothing;
        trend.curve = draft.smoothedCurve(recipe, deltas, amount);
    } else {
        const Step width = blockWidth(scene.home, loggingInterval(deltas.steps()));
        trend.curve = std::make_shared<const Curve>(blockMeans(deltas, scene.home.first, width));
    }

    const IndexRange judged = run.comparison->judged;
    if (const auto mean = meanOf(deltas, judged); mean && !trend.faded) {
        pane.levels.push_back(
            {.run = run.id,
             .style = trend.style,
             .steps = {deltas.steps()[judged.begin], deltas.steps()[judged.end - 1]},
             .value = *mean,
             .label = Words::tr("mean %1").arg(pane.percent ? signedPercentText(*mean) : signedText(*mean))});
    }
    pane.lines.push_back(std::move(trend));
}

void addLines(SceneDraft& draft, const EvaluatedRun& run, Pane& pane)
{
    const Comparison& comparison = *run.comparison;
    const CurveRecipe recipe{.run = run.run,
                             .baseline = draft.evaluation().find(*run.baseline)->run,
                             .metric = pane.metric,
                             .percent = pane.percent,
                             .flipped = draft.scene.view.flipSign};
    Line line = draft.lineOf(
        run, draft.curve(recipe, [&] { return deltaCurve(comparison.aligned, recipe.percent, recipe.flipped); }));
    if (draft.scene.view.trend != Trend::None) {
        addTrend(draft, run, recipe, *line.curve, pane);
        line.kind = Line::Kind::Underlay;
        line.fitted = false;
    } else if (!comparison.outliers.empty()) {
        line.outliers = pointsOf(*line.curve, comparison.outliers);
    }
    pane.lines.push_back(std::move(line));
}

/// `widthAt` gives the band's half width on the absolute axis, for an index into `aligned`.
template <typename WidthAt>
Band bandAlong(const Aligned& aligned, bool percent, WidthAt widthAt)
{
    Column<double> widths;
    for (std::size_t index = 0; index < aligned.size(); ++index)
        widths.append(percent ? widthAt(index) / std::abs(aligned.baseline[index]) : widthAt(index));
    return {.halfWidth = std::make_shared<const Curve>(aligned.steps, std::move(widths))};
}

std::optional<double> noiseAt(const NoiseFloor& noise, Step step)
{
    const std::size_t index = noise.steps.lowerBound(step);
    return index < noise.steps.size() && noise.steps[index] == step ? std::optional(noise.halfWidth[index])
                                                                    : std::nullopt;
}

Band noiseBand(const Comparison& comparison, bool percent)
{
    Band band = bandAlong(comparison.aligned, percent, [&](std::size_t index) {
        return noiseAt(*comparison.noise, comparison.aligned.steps[index]).value_or(std::nan(""));
    });
    band.kind = Band::Kind::Noise;
    return band;
}

/// The check that the band comes from.
Check bandCheck(const Comparison& comparison)
{
    const auto found = std::ranges::find_if(comparison.checks, [&](const CheckResult& result) {
        return result.outcome != CheckResult::Outcome::NotApplicable
               && result.outcome != CheckResult::Outcome::NoRepeats && result.check.metric == comparison.metric
               && result.check.tolerance == comparison.band;
    });
    return found == comparison.checks.end() ? Check() : found->check;
}

Band toleranceBand(const Comparison& comparison, bool percent, bool flipped)
{
    const Tolerance tolerance = *comparison.band;
    const Check check = bandCheck(comparison);
    const bool widened = check.noiseFactor > 0 && comparison.noise;
    const Aligned& aligned = comparison.aligned;

    Band band{.constant = percent ? tolerance.rel : tolerance.abs};
    if (widened || (percent ? tolerance.abs : tolerance.rel) > 0) {
        band = bandAlong(aligned, percent, [&](std::size_t index) {
            if (!std::isfinite(aligned.baseline[index]))
                return std::nan("");
            const double noise = widened ? noiseAt(*comparison.noise, aligned.steps[index]).value_or(0) : 0;
            return std::max(tolerance.at(aligned.baseline[index]), check.noiseFactor * noise);
        });
    }
    if (check.side != Side::Both)
        band.side = (check.side == Side::Above) != flipped ? Side::Above : Side::Below;

    if (widened) {
        band.upperLabel = Words::tr("limit, from the noise floor");
    } else if (tolerance == Tolerance()) {
        band.upperLabel = Words::tr("must be equal");
    } else {
        const QString limit = toleranceText(tolerance).remove(u'±');
        band.upperLabel = u'+' + limit;
        band.lowerLabel = u'−' + limit;
    }
    return band;
}

/// Candidates of one baseline share its bands, so the one with most points stands for them.
Candidates onePerBaseline(const Candidates& candidates)
{
    Candidates chosen;
    for (const EvaluatedRun* run : candidates) {
        const auto same = std::ranges::find(chosen, run->baseline, &EvaluatedRun::baseline);
        if (same == chosen.end())
            chosen.push_back(run);
        else if (run->comparison->aligned.size() > (*same)->comparison->aligned.size())
            *same = run;
    }
    return chosen;
}

void addBands(const SceneDraft& draft, const Candidates& candidates, Pane& pane)
{
    Candidates inFocus = candidates;
    std::erase_if(inFocus, [&](const EvaluatedRun* run) { return draft.lineOf(*run, nullptr).faded; });
    for (const EvaluatedRun* run : onePerBaseline(inFocus.empty() ? candidates : inFocus)) {
        const Comparison& comparison = *run->comparison;
        if (comparison.band) {
            Band band = toleranceBand(comparison, pane.percent, draft.scene.view.flipSign);
            const auto isSame = [&](const Band& other) { return !other.halfWidth && other.constant == band.constant; };
            if (band.halfWidth || std::ranges::none_of(pane.bands, isSame))
                pane.bands.push_back(std::move(band));
        }
        if (comparison.noise)
            pane.bands.push_back(noiseBand(comparison, pane.percent));
    }
}

QStringList axisLabels(const SceneDraft& draft, const Candidates& candidates, const Pane& pane)
{
    const auto formula = [&](const QString& candidate, const QString& baseline) {
        const bool flipped = draft.scene.view.flipSign;
        const QString difference =
            QStringLiteral("%1 − %2").arg(flipped ? baseline : candidate, flipped ? candidate : baseline);
        return pane.percent ? QStringLiteral("(%1) / |%2|").arg(difference, baseline) : difference;
    };
    const QString subject = QStringLiteral("Δ %1 = ").arg(printable(pane.metric));
    const QString general = formula(Words::tr("candidate"), Words::tr("baseline"));
    QStringList labels;
    if (candidates.size() == 1) {
        const EvaluatedRun& run = *candidates.front();
        labels << subject
                      + formula(printable(run.run->name), printable(draft.evaluation().find(*run.baseline)->run->name));
    }
    return labels << subject + general << QStringLiteral("Δ = ") + general
                  << QStringLiteral("Δ = ") + formula(Words::tr("cand."), Words::tr("base"))
                  << (draft.scene.view.flipSign ? QStringLiteral("−Δ") : QStringLiteral("Δ"));
}

} // namespace

Pane deltaPane(SceneDraft& draft)
{
    Candidates candidates = shownCandidates(draft.evaluation());
    Pane pane{.kind = Pane::Kind::Delta,
              .metric = draft.evaluation().options.metric,
              .percent = showsPercent(candidates, draft.scene.view.deltaUnit)};
    pane.labels = axisLabels(draft, candidates, pane);

    std::erase_if(candidates, [](const EvaluatedRun* run) { return run->comparison->aligned.size() == 0; });
    if (candidates.empty())
        pane.notice = Words::tr("No step has %1 in both runs").arg(printable(pane.metric));
    for (const EvaluatedRun* run : candidates) {
        if (!draft.stop.stop_requested())
            addLines(draft, *run, pane);
    }
    addBands(draft, candidates, pane);
    return pane;
}

} // namespace lockstep
