#include "models/scene/Axes.h"

#include <algorithm>

namespace lockstep {
namespace {

constexpr double StepMargin = 0.02;
/// Beyond this, the arithmetic of an axis would overflow. Such values are marked as off the scale.
constexpr double LargestValue = 1e100;
/// How many pane heights off the scale a value may be placed.
constexpr double FurthestOff = 1e4;

Extremes extremesOver(const Curve& curve, StepRange steps)
{
    const IndexRange inside = curve.indices(steps);
    // Between two points, the line that joins them is all there is to see.
    const bool isBetweenPoints = inside.size() < 2 && inside.begin > 0 && inside.end < curve.size();
    return curve.extremes(isBetweenPoints ? curve.indicesAround(steps) : inside);
}

ValueRange deltaRange(const Pane& pane, StepRange steps, const Extremes& data)
{
    ValueRange range{std::min(data.low, 0.0), std::max(data.high, 0.0)};
    const double dataReach = std::max(-range.low, range.high);
    for (const Band& band : pane.bands) {
        double reach = band.constant;
        if (band.halfWidth) {
            const Extremes widths = extremesOver(*band.halfWidth, steps);
            // A band that flares where the baseline does mustn't flatten the deltas.
            reach = widths.hasFinite() ? std::min(widths.high, std::max(8 * widths.low, 2 * dataReach)) : 0;
        }
        range = {std::min(range.low, -reach), std::max(range.high, reach)};
    }
    return range.low == range.high ? ValueRange{-0.001, 0.001} : range;
}

} // namespace

double Viewport::x(Step step) const
{
    return rect.left() + (step - steps.first) / (steps.last - steps.first) * rect.width();
}

double Viewport::y(double value) const
{
    double fraction = FurthestOff;
    if (logScale && value <= 0)
        fraction = -FurthestOff;
    else if (logScale && !std::isnan(value))
        fraction = std::log(value / values.low) / std::log(values.high / values.low);
    else if (!std::isnan(value))
        fraction = (value - values.low) / (values.high - values.low);
    return rect.bottom() - std::clamp(fraction, -FurthestOff, FurthestOff) * rect.height();
}

QPointF Viewport::pinned(Step step, double value) const
{
    return {x(step), std::max(rect.top(), std::min(y(value), rect.bottom()))};
}

Step Viewport::stepAt(double x) const
{
    return steps.first + (x - rect.left()) / rect.width() * (steps.last - steps.first);
}

double Viewport::valueAt(double y) const
{
    const double fraction = (rect.bottom() - y) / rect.height();
    return logScale ? values.low * std::pow(values.high / values.low, fraction)
                    : std::lerp(values.low, values.high, fraction);
}

Viewport Viewport::croppedTo(StepRange part) const
{
    // A hair wider, so that rounding can't put the end points outside.
    constexpr double Hair = 1e-3;
    const QRectF area(QPointF(x(part.first) - Hair, rect.top()), QPointF(x(part.last) + Hair, rect.bottom()));
    return {area, {stepAt(area.left()), stepAt(area.right())}, values, logScale};
}

StepRange withMargin(StepRange steps, Step interval)
{
    const Step margin = steps.last > steps.first ? (steps.last - steps.first) * StepMargin : interval;
    return {steps.first - margin, steps.last + margin};
}

ValueRange fittedValues(const Pane& pane, StepRange steps)
{
    Extremes data;
    for (const Line& line : pane.lines) {
        if (line.fitted)
            data.add(extremesOver(*line.curve, steps));
    }
    if (pane.logScale) {
        if (data.high <= 0)
            return {1, 10};
        const double low = std::clamp(data.leastPositive, 1 / LargestValue, LargestValue);
        const double high = std::clamp(data.high, low, LargestValue);
        const double room = high > low * (1 + 1e-12) ? std::pow(high / low, 0.06) : 1.1;
        return {low / room, high * room};
    }

    const bool isDelta = pane.kind == Pane::Kind::Delta;
    if (!isDelta && !data.hasFinite())
        return {};
    ValueRange range = isDelta ? deltaRange(pane, steps, data) : ValueRange{data.low, data.high};
    range = {std::clamp(range.low, -LargestValue, LargestValue), std::clamp(range.high, -LargestValue, LargestValue)};
    // The delta pane needs room for its labels.
    double room = (range.high - range.low) * (isDelta ? 0.13 : 0.06);
    if (room <= std::max(std::abs(range.high) * 1e-13, 1 / LargestValue))
        room = std::abs(range.high) > 1 / LargestValue ? std::abs(range.high) * 0.05 : 1;
    return {range.low - room, range.high + room};
}

QString tickText(double value, double spacing, bool percent)
{
    if (percent)
        return tickText(value * 100, spacing * 100) + u'%';
    if (std::abs(value) < spacing * 1e-6)
        return QStringLiteral("0");
    int decimals = std::max(0, static_cast<int>(-std::floor(std::log10(spacing) + 1e-9)));
    if (const double scaled = spacing * std::pow(10, decimals); std::abs(scaled - std::round(scaled)) > 1e-3)
        ++decimals;
    const bool isUnwieldy = std::abs(value) >= 1e10 || (decimals > 5 && std::abs(value) < 1e-3);
    QString text = isUnwieldy ? QString::number(value, 'g', 8) : QString::number(value, 'f', decimals);
    return value < 0 ? text.replace(0, 1, u'−') : text;
}

} // namespace lockstep
