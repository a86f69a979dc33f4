#include "models/text/ComparisonText.h"

#include "models/analysis/Band.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

#include <QStringList>

namespace lockstep {
namespace {

// A tolerance is shown as it was typed, never rounded to something that it isn't.
constexpr int LimitDigits = 8;

QString limitText(Tolerance tolerance)
{
    if (tolerance.rel == 0)
        return numberText(tolerance.abs, LimitDigits);
    if (tolerance.abs == 0)
        return percentText(tolerance.rel, LimitDigits);
    return Tr::tr("max(%1, %2)").arg(numberText(tolerance.abs, LimitDigits), percentText(tolerance.rel, LimitDigits));
}

QString boundText(const Check& check)
{
    const bool hasTolerance = check.tolerance != Tolerance{};
    QString limit = limitText(check.tolerance);
    if (check.noiseFactor > 0) {
        const QString noise = check.noiseFactor == 1
                                  ? Tr::tr("the noise floor")
                                  : Tr::tr("%1 × the noise floor").arg(numberText(check.noiseFactor));
        limit = hasTolerance ? Tr::tr("%1 or %2").arg(limit, noise) : noise;
    } else if (!hasTolerance && check.side == Side::Both) {
        return Tr::tr("equal as logged");
    }
    if (check.side == Side::Above)
        return Tr::tr("at most %1 higher").arg(limit);
    if (check.side == Side::Below)
        return Tr::tr("at most %1 lower").arg(limit);
    return hasTolerance ? Tr::tr("within ±%1").arg(limit) : Tr::tr("within %1").arg(limit);
}

QString statementText(const Check& check)
{
    const QString bound = boundText(check);
    const Tolerance tolerance = check.tolerance;
    switch (check.statistic) {
    case Statistic::EveryStep:
        return Tr::tr("every step %1").arg(bound);
    case Statistic::FirstStep:
        return Tr::tr("first step %1").arg(bound);
    case Statistic::LastStep:
        return Tr::tr("last step %1").arg(bound);
    case Statistic::MeanAbsDelta:
        if (tolerance.abs > 0 && tolerance.rel > 0 && check.noiseFactor == 0 && check.side == Side::Both)
            return Tr::tr("mean |Δ| within %1 or %2")
                .arg(limitText({.abs = tolerance.abs}), limitText({.rel = tolerance.rel}));
        return Tr::tr("mean |Δ| %1").arg(QString(bound).remove(u'±'));
    case Statistic::Mean:
        return Tr::tr("mean %1").arg(bound);
    case Statistic::WindowMeans:
        return Tr::tr("means over windows %1, or within their noise").arg(bound);
    case Statistic::Median:
        return Tr::tr("median %1").arg(bound);
    case Statistic::PeakMemory:
        if (check.side == Side::Above && check.isOfEachRank)
            return Tr::tr("each rank's peak memory at most %1× the baseline's")
                .arg(numberText(1 + tolerance.rel, LimitDigits));
        if (check.side == Side::Above)
            return Tr::tr("peak memory at most %1× the baseline's").arg(numberText(1 + tolerance.rel, LimitDigits));
        return Tr::tr("peak memory %1").arg(bound);
    case Statistic::Speedup:
        break;
    }
    return Tr::tr("speedup at least %1×").arg(numberText(1 - tolerance.rel, LimitDigits));
}

QStringList conditionsOf(const Check& check)
{
    QStringList parts;
    if (const QString window = windowText(check.window); !window.isEmpty())
        parts << window;
    if (check.skipRecords > 0)
        parts << Tr::tr("after %1 records").arg(check.skipRecords);
    if (check.appliesUpToSteps)
        parts << Tr::tr("runs of up to %1 steps").arg(stepText(*check.appliesUpToSteps));
    if (check.appliesAboveSteps)
        parts << Tr::tr("runs of over %1 steps").arg(stepText(*check.appliesAboveSteps));
    if (check.allowance.fraction > 0)
        parts << Tr::tr("%1 of points forgiven").arg(percentText(check.allowance.fraction));
    else if (check.allowance.least > 0)
        parts << Tr::tr("%1 forgiven").arg(check.allowance.least);
    if (check.onlyIfLogged)
        parts << Tr::tr("where logged");
    return parts;
}

QString checksText(const std::vector<Check>& checks, const std::vector<std::string>& markers)
{
    QStringList parts;
    for (const Check& check : checks)
        parts << checkText(check);
    if (parts.isEmpty())
        parts << Tr::tr("speed is measured; the loss is not judged");
    for (const std::string& marker : markers)
        parts << Tr::tr("the log shows %1").arg(resourceText(marker));
    return joinedStatements(parts);
}

} // namespace

QString verdictText(Verdict verdict)
{
    if (verdict == Verdict::Pass)
        return Tr::tr("PASS");
    return verdict == Verdict::Fail ? Tr::tr("FAIL") : Tr::tr("INCONCLUSIVE");
}

QString verdictSymbol(Verdict verdict)
{
    if (verdict == Verdict::Pass)
        return QStringLiteral("✓");
    return verdict == Verdict::Fail ? QStringLiteral("✗") : QStringLiteral("?");
}

QString comparableText(std::optional<bool> comparable)
{
    if (!comparable)
        return Tr::tr("unknown");
    return *comparable ? Tr::tr("yes") : Tr::tr("no");
}

QString toleranceText(Tolerance tolerance)
{
    return u'±' + limitText(tolerance);
}

QString windowText(const Window& window)
{
    QStringList parts;
    if (window.first && window.last)
        parts << Tr::tr("steps %1").arg(rangeText({*window.first, *window.last}));
    else if (window.first)
        parts << Tr::tr("from step %1").arg(stepText(*window.first));
    else if (window.last)
        parts << Tr::tr("up to step %1").arg(stepText(*window.last));
    if (window.lastCount)
        parts << Tr::tr("last %1 records").arg(*window.lastCount);
    return joinedClauses(parts);
}

QString checkText(const Check& check)
{
    QString text = statementText(check);
    if (!check.metric.empty())
        text = Tr::tr("%1: %2").arg(printable(check.metric), text);
    const QStringList conditions = conditionsOf(check);
    return conditions.isEmpty() ? text : Tr::tr("%1 (%2)").arg(text, joinedClauses(conditions));
}

QString ruleText(const CompareOptions& options)
{
    std::vector<Check> checks = options.allChecks();
    for (Check& check : checks) {
        if (check.absForLossesOnly && !metric::isLoss(check.metric.empty() ? options.metric : check.metric))
            check.tolerance.abs = 0;
        if (check.metric.empty() && readsSeries(check))
            check.metric = options.metricGlob;
    }
    QString text = checksText(checks, options.rule.markers);
    if (options.waived.empty())
        return text;
    return Tr::tr("%1; waived: %2").arg(text, settingLabels({options.waived.begin(), options.waived.end()}));
}

QString ruleText(const Rule& rule)
{
    return checksText(rule.checks, rule.markers);
}

QString outcomeText(CheckResult::Outcome outcome)
{
    switch (outcome) {
    case CheckResult::Outcome::Held:
        return Tr::tr("held");
    case CheckResult::Outcome::Broken:
        return Tr::tr("broken");
    case CheckResult::Outcome::NoPoints:
        return Tr::tr("no points");
    case CheckResult::Outcome::NoMetric:
        return Tr::tr("not logged");
    case CheckResult::Outcome::NoRepeats:
        return Tr::tr("no repeats");
    case CheckResult::Outcome::NotApplicable:
        break;
    }
    return Tr::tr("does not apply");
}

QString deltaText(double delta, double relative)
{
    return std::isinf(relative) ? signedText(delta)
                                : Tr::tr("%1 (%2)").arg(signedText(delta), signedPercentText(relative));
}

QString measuredText(const CheckResult& result)
{
    if (!result.measuredRelative)
        return result.failing > 0 ? Tr::tr("NaN or infinite") : QString();
    if (!result.measured)
        return ratioText(1 + *result.measuredRelative);
    if (result.check.statistic == Statistic::MeanAbsDelta)
        return Tr::tr("%1 (%2)").arg(numberText(*result.measured, 3), percentText(*result.measuredRelative));
    QString text = deltaText(*result.measured, *result.measuredRelative);
    if (!result.windows.empty())
        return Tr::tr("%1 in the window from step %2").arg(text, stepText(*result.step));
    if (result.step)
        text = Tr::tr("%1 at step %2").arg(text, stepText(*result.step));
    if (result.check.statistic != Statistic::EveryStep)
        return text;
    text = Tr::tr("%1; %2 of %3 outside").arg(text, countText(result.failing), countText(result.points));
    return result.forgiven > 0 ? Tr::tr("%1, %2 allowed").arg(text, countText(result.forgiven)) : text;
}

QString outlierCountText(const Comparison& comparison)
{
    const std::size_t points = comparison.judged.size();
    if (points == 0)
        return Tr::tr("No shared steps");
    if (!comparison.band)
        return Tr::tr("%1 points, not judged").arg(countText(points));
    if (const CheckResult* result = windowCheckOf(comparison))
        return Tr::tr("%1 of %2 windows outside").arg(countText(result->failing), countText(result->windows.size()));
    if (!comparison.outliers.empty())
        return Tr::tr("%1 of %2 points outside").arg(countText(comparison.outliers.size()), countText(points));
    std::size_t finite = 0;
    for (std::size_t i = comparison.judged.begin; i < comparison.judged.end; ++i)
        finite += comparison.aligned.isFinite(i);
    if (finite < points)
        return Tr::tr("%1 of %2 points inside, the rest not finite").arg(countText(finite), countText(points));
    return points == 1 ? Tr::tr("The one point is inside") : Tr::tr("All %1 points inside").arg(countText(points));
}

QString worstText(const Comparison& comparison)
{
    const auto worst = worstPointOf(comparison);
    if (!worst)
        return {};
    if (const CheckResult* result = windowCheckOf(comparison); result && worst->delta != 0)
        return Tr::tr("mean Δ %1").arg(measuredText(*result));
    if (worst->delta == 0)
        return Tr::tr("no difference");
    return Tr::tr("worst Δ %1 at step %2").arg(deltaText(worst->delta, worst->relative), stepText(worst->step));
}

QString placeText(const Finding& finding, const ItemInfo& run)
{
    const auto& at = finding.position;
    if (!at || at->line == 0 || at->source >= run.sources.size())
        return {};
    return printable(run.sources[at->source].fileName()) + u':' + QString::number(at->line);
}

QString memoryKindText(MemoryKind kind)
{
    switch (kind) {
    case MemoryKind::Allocated:
        return Tr::tr("allocated");
    case MemoryKind::Reserved:
        return Tr::tr("reserved");
    case MemoryKind::Device:
        return Tr::tr("whole device");
    case MemoryKind::Unstated:
        break;
    }
    return Tr::tr("as logged");
}

} // namespace lockstep
