#include "models/tables/Criteria.h"

#include "models/analysis/metrics/Globs.h"
#include "models/analysis/metrics/ShownMetric.h"
#include "models/analysis/tensors/TensorVerdict.h"
#include "models/run/Ranges.h"
#include "models/text/NumberText.h"

namespace lockstep {
namespace {

QString plainForm(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KC).replace(u'。', u'.').trimmed();
}

} // namespace

CompareOptions optionsAsApplied(CompareOptions options, const Evaluation& evaluation)
{
    return withRewardShown(std::move(options), mapped(evaluation.runs, &EvaluatedRun::run));
}

bool usesCriteria(const Evaluation& evaluation)
{
    return std::ranges::any_of(evaluation.runs, [&](const EvaluatedRun& run) {
        return !judgesOnlyTensors(*run.run, *run.run, evaluation.options);
    });
}

bool namesAnyMetric(const std::string& text, const Evaluation& evaluation)
{
    return std::ranges::any_of(evaluation.runs, [&](const EvaluatedRun& run) {
        return run.run->series(text) || !metricsMatching(*run.run, text).empty();
    });
}

void chooseMetric(CompareOptions& options, const std::string& name, const Evaluation& evaluation)
{
    options.metric = name;
    options.isMetricChosen =
        std::ranges::any_of(evaluation.runs, [](const EvaluatedRun& run) { return !run.run->rewards.empty(); });
}

std::optional<Tolerance> plainTolerance(const CompareOptions& options)
{
    if (options.rule.checks.size() != 1 || !options.rule.markers.empty())
        return {};
    const Check& check = options.rule.checks.front();
    if (check != Check{.tolerance = check.tolerance, .absForLossesOnly = check.absForLossesOnly})
        return {};
    const bool dropsAbs = check.absForLossesOnly && !metric::isLoss(options.metric);
    return Tolerance{.abs = dropsAbs ? 0 : check.tolerance.abs, .rel = check.tolerance.rel};
}

Window windowOver(const Evaluation& evaluation, StepRange view)
{
    Window window;
    for (const EvaluatedRun& run : evaluation.runs) {
        const Series* series = run.role == Role::Baseline ? run.run->series(evaluation.options.metric) : nullptr;
        const IndexRange inside = series ? indicesIn(series->steps, view) : IndexRange{};
        if (inside.empty())
            continue;
        window.first = std::min(window.first.value_or(view.last), series->steps[inside.begin]);
        window.last = std::max(window.last.value_or(view.first), series->steps[inside.end - 1]);
    }
    return window.isGiven() ? window : Window{.first = view.first, .last = view.last};
}

QString windowStartText(const Window& window)
{
    QString first = window.first ? stepText(*window.first) : QString();
    if (!window.lastCount)
        return first;
    const QString count = '-' + QString::number(*window.lastCount);
    return first.isEmpty() ? count : count + ", ≥" + first;
}

Window withTypedStart(Window window, const QString& text)
{
    constexpr double MostRecords = 1e15;
    window.first = typedNumber(text);
    window.lastCount.reset();
    if (window.first && *window.first < 0) {
        window.lastCount = static_cast<std::size_t>(std::min(std::ceil(-*window.first), MostRecords));
        window.first.reset();
    }
    if (window.first && window.last && *window.first > *window.last)
        window.last.reset();
    return window;
}

Window withTypedEnd(Window window, const QString& text)
{
    window.last = typedNumber(text);
    if (window.first && window.last && *window.first > *window.last)
        window.first.reset();
    return window;
}

std::optional<double> typedNumber(const QString& text)
{
    bool isNumber = false;
    const double number = plainForm(text).toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<double> typedPercent(const QString& text)
{
    const QString plain = plainForm(text);
    const std::optional<double> percent = typedNumber(plain.endsWith('%') ? plain.chopped(1) : plain);
    return percent ? std::optional(*percent / 100) : std::nullopt;
}

} // namespace lockstep
