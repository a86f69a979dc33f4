#include "models/text/ComparisonText.h"

#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"

#include <QCoreApplication>
#include <QStringList>

namespace lockstep {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(ComparisonText)
};

// A tolerance is shown as it was typed, never rounded to something that it isn't.
constexpr int LimitDigits = 8;

QString limitText(Tolerance tolerance)
{
    if (tolerance.rel == 0)
        return numberText(tolerance.abs, LimitDigits);
    if (tolerance.abs == 0)
        return percentText(tolerance.rel, LimitDigits);
    return Text::tr("max(%1, %2)").arg(numberText(tolerance.abs, LimitDigits), percentText(tolerance.rel, LimitDigits));
}

QString boundText(const Check& check)
{
    const bool hasTolerance = check.tolerance != Tolerance{};
    QString limit = limitText(check.tolerance);
    if (check.noiseFactor > 0) {
        const QString noise = check.noiseFactor == 1
                                  ? Text::tr("the noise floor")
                                  : Text::tr("%1 × the noise floor").arg(numberText(check.noiseFactor));
        limit = hasTolerance ? Text::tr("%1 or %2").arg(limit, noise) : noise;
    } else if (!hasTolerance && check.side == Side::Both) {
        return Text::tr("equal as logged");
    }
    if (check.side == Side::Above)
        return Text::tr("at most %1 higher").arg(limit);
    if (check.side == Side::Below)
        return Text::tr("at most %1 lower").arg(limit);
    return hasTolerance ? Text::tr("within ±%1").arg(limit) : Text::tr("within %1").arg(limit);
}

QString statementText(const Check& check)
{
    const QString bound = boundText(check);
    const Tolerance tolerance = check.tolerance;
    switch (check.statistic) {
    case Statistic::EveryStep:
        return Text::tr("every step %1").arg(bound);
    case Statistic::FirstStep:
        return Text::tr("first step %1").arg(bound);
    case Statistic::LastStep:
        return Text::tr("last step %1").arg(bound);
    case Statistic::MeanAbsDelta:
        if (tolerance.abs > 0 && tolerance.rel > 0 && check.noiseFactor == 0 && check.side == Side::Both)
            return Text::tr("mean |Δ| within %1 or %2")
                .arg(limitText({.abs = tolerance.abs}), limitText({.rel = tolerance.rel}));
        return Text::tr("mean |Δ| %1").arg(QString(bound).remove(u'±'));
    case Statistic::Mean:
        return Text::tr("mean %1").arg(bound);
    case Statistic::Median:
        return Text::tr("median %1").arg(bound);
    case Statistic::PeakMemory:
        if (check.side == Side::Above)
            return Text::tr("peak memory at most %1× the baseline's").arg(numberText(1 + tolerance.rel, LimitDigits));
        return Text::tr("peak memory %1").arg(bound);
    case Statistic::Speedup:
        break;
    }
    return Text::tr("speedup at least %1×").arg(numberText(1 - tolerance.rel, LimitDigits));
}

QStringList conditionsOf(const Check& check)
{
    QStringList parts;
    const Window& window = check.window;
    if (window.first && window.last)
        parts << Text::tr("steps %1").arg(rangeText({*window.first, *window.last}));
    else if (window.first)
        parts << Text::tr("from step %1").arg(stepText(*window.first));
    else if (window.last)
        parts << Text::tr("up to step %1").arg(stepText(*window.last));
    if (window.lastCount)
        parts << Text::tr("last %1 records").arg(*window.lastCount);
    if (check.skipRecords > 0)
        parts << Text::tr("after %1 records").arg(check.skipRecords);
    if (check.appliesUpToSteps)
        parts << Text::tr("runs of up to %1 steps").arg(stepText(*check.appliesUpToSteps));
    if (check.appliesAboveSteps)
        parts << Text::tr("runs of over %1 steps").arg(stepText(*check.appliesAboveSteps));
    if (check.allowance.fraction > 0)
        parts << Text::tr("%1 of points forgiven").arg(percentText(check.allowance.fraction));
    else if (check.allowance.least > 0)
        parts << Text::tr("%1 forgiven").arg(check.allowance.least);
    if (check.onlyIfLogged)
        parts << Text::tr("where logged");
    return parts;
}

QString checksText(const std::vector<Check>& checks)
{
    QStringList parts;
    for (const Check& check : checks)
        parts << checkText(check);
    return parts.isEmpty() ? Text::tr("speed is measured; the loss is not judged") : joinedStatements(parts);
}

} // namespace

QString verdictText(Verdict verdict)
{
    if (verdict == Verdict::Pass)
        return Text::tr("PASS");
    return verdict == Verdict::Fail ? Text::tr("FAIL") : Text::tr("INCONCLUSIVE");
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
        return Text::tr("unknown");
    return *comparable ? Text::tr("yes") : Text::tr("no");
}

QString toleranceText(Tolerance tolerance)
{
    return u'±' + limitText(tolerance);
}

QString checkText(const Check& check)
{
    QString text = statementText(check);
    if (!check.metric.empty())
        text = Text::tr("%1: %2").arg(printable(check.metric), text);
    const QStringList conditions = conditionsOf(check);
    return conditions.isEmpty() ? text : Text::tr("%1 (%2)").arg(text, joinedClauses(conditions));
}

QString ruleText(const CompareOptions& options)
{
    std::vector<Check> checks = options.allChecks();
    for (Check& check : checks) {
        if (check.absForLossesOnly && !metric::isLoss(check.metric.empty() ? options.metric : check.metric))
            check.tolerance.abs = 0;
    }
    QString text = checksText(checks);
    if (options.waived.empty())
        return text;
    return Text::tr("%1; waived: %2").arg(text, settingLabels({options.waived.begin(), options.waived.end()}));
}

QString ruleText(const Rule& rule)
{
    return checksText(rule.checks);
}

QString outcomeText(CheckResult::Outcome outcome)
{
    switch (outcome) {
    case CheckResult::Outcome::Held:
        return Text::tr("held");
    case CheckResult::Outcome::Broken:
        return Text::tr("broken");
    case CheckResult::Outcome::NoPoints:
        return Text::tr("no points");
    case CheckResult::Outcome::NoMetric:
        return Text::tr("not logged");
    case CheckResult::Outcome::NoRepeats:
        return Text::tr("no repeats");
    case CheckResult::Outcome::NotApplicable:
        break;
    }
    return Text::tr("does not apply");
}

QString measuredText(const CheckResult& result)
{
    if (!result.measuredRelative)
        return result.failing > 0 ? Text::tr("NaN or infinite") : QString();
    if (!result.measured)
        return ratioText(1 + *result.measuredRelative);
    if (result.check.statistic == Statistic::MeanAbsDelta)
        return Text::tr("%1 (%2)").arg(numberText(*result.measured, 3), percentText(*result.measuredRelative));
    QString text = Text::tr("%1 (%2)").arg(signedText(*result.measured), signedPercentText(*result.measuredRelative));
    if (result.step)
        text = Text::tr("%1 at step %2").arg(text, stepText(*result.step));
    if (result.check.statistic != Statistic::EveryStep)
        return text;
    text = Text::tr("%1; %2 of %3 outside").arg(text, countText(result.failing), countText(result.points));
    return result.forgiven > 0 ? Text::tr("%1, %2 allowed").arg(text, countText(result.forgiven)) : text;
}

QString outlierCountText(const Comparison& comparison)
{
    const std::size_t points = comparison.judged.size();
    if (points == 0)
        return Text::tr("No shared steps");
    if (!comparison.band)
        return Text::tr("%1 points, not judged").arg(countText(points));
    if (!comparison.outliers.empty())
        return Text::tr("%1 of %2 points outside").arg(countText(comparison.outliers.size()), countText(points));
    std::size_t finite = 0;
    for (std::size_t i = comparison.judged.begin; i < comparison.judged.end; ++i)
        finite += comparison.aligned.isFinite(i);
    if (finite < points)
        return Text::tr("%1 of %2 points inside, the rest not finite").arg(countText(finite), countText(points));
    return points == 1 ? Text::tr("The one point is inside") : Text::tr("All %1 points inside").arg(countText(points));
}

QString worstText(const Comparison& comparison)
{
    if (!comparison.worst)
        return {};
    if (comparison.worst->delta == 0)
        return Text::tr("no difference");
    return Text::tr("max |Δ| %1 at step %2")
        .arg(numberText(std::abs(comparison.worst->delta), 3), stepText(comparison.worst->step));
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
        return Text::tr("allocated");
    case MemoryKind::Reserved:
        return Text::tr("reserved");
    case MemoryKind::Device:
        return Text::tr("whole device");
    case MemoryKind::Unstated:
        break;
    }
    return Text::tr("as logged");
}

} // namespace lockstep
