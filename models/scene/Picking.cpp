#include "models/scene/Picking.h"

#include "models/scene/Downsampling.h"
#include "models/scene/outputs/LogprobEvaluation.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Tr.h"

#include <QLineF>

namespace lockstep {
namespace {

constexpr double PickReach = 10;

std::optional<std::size_t> indexOf(const Column<Step>& steps, Step step)
{
    const std::size_t index = steps.lowerBound(step);
    return index < steps.size() && steps[index] == step ? std::optional(index) : std::nullopt;
}

std::vector<Cell> deltaCells(const Scene& scene, const EvaluatedRun& run, Step step)
{
    const auto index = run.comparison ? indexOf(run.comparison->aligned.steps, step) : std::nullopt;
    if (!index)
        return std::vector<Cell>(2);
    const Aligned& aligned = run.comparison->aligned;
    const double sign = scene.view.flipSign ? -1 : 1;
    const Tone tone = isOutlier(*scene.evaluation, {run.id, step}) ? Tone::Bad : Tone::Normal;
    return {{.text = signedText(sign * aligned.delta(*index), 6), .tone = tone},
            {.text = signedPercentText(sign * aligned.relative(*index)), .tone = tone}};
}

} // namespace

const Curve* loggedCurve(const Pane& pane, RunId run)
{
    const auto found =
        std::ranges::find_if(pane.lines, [run](const Line& line) { return line.run == run && line.isLogged(); });
    return found == pane.lines.end() ? nullptr : found->curve.get();
}

std::optional<RunPoint> pickPoint(const Pane& pane, const Viewport& viewport, QPointF position)
{
    std::optional<RunPoint> best;
    std::tuple<bool, double, double> bestScore;
    const StepRange nearby{viewport.stepAt(position.x() - PickReach), viewport.stepAt(position.x() + PickReach)};
    for (const Line& line : pane.lines) {
        if (!line.isLogged())
            continue;
        const IndexRange around = line.curve->indicesAround(nearby);
        std::set<std::size_t> indices{around.begin, around.end - 1};
        for (const Extremes& column : extremesByColumn(*line.curve, nearby, 4 * PickReach))
            indices.insert({column.lowAt, column.highAt, column.nonFiniteAt});
        indices.erase(indices.lower_bound(line.curve->size()), indices.end());
        for (const std::size_t index : indices) {
            const Step step = line.curve->steps()[index];
            if (!viewport.steps.contains(step))
                continue;
            const QPointF drawn = viewport.pinned(step, line.curve->values()[index]);
            const double distance = QLineF(drawn, position).length();
            const bool isFar = distance > PickReach;
            const std::tuple score(isFar, isFar ? std::abs(drawn.x() - position.x()) : 0, distance);
            // Of equals, the one that is drawn on top.
            if (!best || score <= bestScore) {
                best = {line.run, step};
                bestScore = score;
            }
        }
    }
    return best;
}

std::optional<double> valueAt(const Pane& pane, RunPoint point)
{
    const Curve* curve = loggedCurve(pane, point.run);
    const auto index = curve ? indexOf(curve->steps(), point.step) : std::nullopt;
    return index ? std::optional(curve->values()[*index]) : std::nullopt;
}

RunPoint pointAfter(const Pane& pane, RunPoint point, int records)
{
    if (const Curve* curve = loggedCurve(pane, point.run)) {
        const auto index = static_cast<std::ptrdiff_t>(curve->nearest(point.step)) + records;
        point.step = curve->steps()[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(*curve) - 1)];
    }
    return point;
}

Step nearestStep(const Pane& pane, Step step)
{
    std::optional<Step> nearest;
    for (const Line& line : pane.lines) {
        if (!line.isLogged())
            continue;
        const Step found = line.curve->steps()[line.curve->nearest(step)];
        if (!nearest || std::abs(found - step) < std::abs(*nearest - step))
            nearest = found;
    }
    return nearest.value_or(step);
}

bool isOutlier(const Evaluation& evaluation, RunPoint point)
{
    const EvaluatedRun* run = evaluation.find(point.run);
    if (!run || !run->comparison || run->role != Role::Candidate)
        return false;
    const auto index = indexOf(run->comparison->aligned.steps, point.step);
    return index && std::ranges::binary_search(run->comparison->outliers, *index);
}

std::vector<bool> outlierColumns(const Evaluation& evaluation, StepRange range, int columns, bool beyondWindow)
{
    std::vector<bool> marked(std::max(columns, 0));
    for (const EvaluatedRun* run : shownCandidates(evaluation)) {
        const Comparison& comparison = *run->comparison;
        const auto columnOf = [&](std::size_t index) {
            return std::floor((comparison.aligned.steps[index] - range.first) / (range.last - range.first) * columns);
        };
        const auto& outliers = beyondWindow ? comparison.outliersBeyondWindow : comparison.outliers;
        for (auto next = outliers.begin(); next != outliers.end();) {
            const double column = columnOf(*next);
            if (column >= 0 && column < columns)
                marked[static_cast<std::size_t>(column)] = true;
            next = std::ranges::upper_bound(next, outliers.end(), column, {}, columnOf);
        }
    }
    return marked;
}

Table readoutAt(const Scene& scene, RunPoint point, std::size_t mostRows)
{
    const QString place = isOverTokens(*scene.evaluation) ? Tr::tr("Token %1") : Tr::tr("Step %1");
    Table readout{.columns = {{"run", place.arg(stepText(point.step))}}};
    std::set<RunId> drawn;
    for (const Pane& pane : scene.panes) {
        std::ranges::transform(pane.lines, std::inserter(drawn, drawn.end()), &Line::run);
        if (pane.kind == Pane::Kind::Delta)
            readout.columns.insert(readout.columns.end(), {{"delta", "Δ", true}, {"relative", "Δ %", true}});
        else
            readout.columns.push_back({"value", printable(pane.metric), true});
    }

    std::size_t leftOut = 0;
    for (const EvaluatedRun& run : scene.evaluation->runs) {
        if (!drawn.contains(run.id))
            continue;
        std::vector<Cell> cells;
        for (const Pane& pane : scene.panes) {
            if (pane.kind == Pane::Kind::Delta) {
                std::ranges::move(deltaCells(scene, run, point.step), std::back_inserter(cells));
            } else {
                const auto value = valueAt(pane, {run.id, point.step});
                cells.push_back({value ? exactText(*value) : QString()});
            }
        }
        if (!run.shown || std::ranges::all_of(cells, &QString::isEmpty, &Cell::text))
            continue;
        if (readout.rows.size() >= mostRows) {
            ++leftOut;
            if (run.id != point.run)
                continue;
            readout.rows.pop_back();
        }
        cells.insert(cells.begin(), {.text = printable(run.shownName()), .isStrong = run.id == point.run});
        readout.addRow(std::move(cells), run.id);
    }
    if (leftOut > 0)
        readout.footnotes << Tr::tr("and %1 more").arg(leftOut);
    return readout;
}

} // namespace lockstep
