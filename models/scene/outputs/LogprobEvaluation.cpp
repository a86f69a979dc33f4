#include "models/scene/outputs/LogprobEvaluation.h"

#include "models/analysis/outputs/OutputComparison.h"

#include <QCoreApplication>

namespace lockstep {
namespace {

constexpr auto Logprob = "logprob";
constexpr auto Format = "tokens";

RunPtr runOf(ResponseView view, const QString& name)
{
    auto run = std::make_shared<Run>(Run{{.name = name.toStdString(), .format = Format}});
    Series& series = run->metrics[Logprob];
    for (std::size_t position = 0; position < view.answer().logprobs.size(); ++position) {
        if (const auto value = view.logprob(position))
            series.append(static_cast<Step>(position), *value);
    }
    return run;
}

Comparison comparisonOf(ResponseView left, ResponseView right, std::optional<double> tolerance)
{
    Comparison result{.metric = Logprob};
    if (tolerance) {
        result.band = Tolerance{.abs = *tolerance};
        result.checks.push_back({{.metric = Logprob, .tolerance = *result.band}});
    }
    const std::size_t shared = sharedLogprobs(left, right);
    for (std::size_t position = 0; position < shared; ++position) {
        const auto before = left.logprob(position);
        const auto after = right.logprob(position);
        if (!before || !after)
            continue;
        const bool isNan = std::isnan(*before) || std::isnan(*after);
        if (isNan || (tolerance && exceeds(*before, *after, *tolerance)))
            result.outliers.push_back(result.aligned.size());
        const double delta = *after - *before;
        if (before != after && (!result.worst || isNan || std::abs(delta) > std::abs(result.worst->delta)))
            result.worst = {static_cast<Step>(position), delta};
        result.aligned.steps.append(static_cast<Step>(position));
        result.aligned.baseline.append(*before);
        result.aligned.candidate.append(*after);
    }
    result.judged = {0, result.aligned.size()};
    if (shared > 0)
        result.window = {0, static_cast<Step>(shared - 1)};
    return result;
}

} // namespace

EvaluationPtr logprobEvaluation(const OutputComparison& outputs, ResponseRef left, ResponseRef right)
{
    auto evaluation = std::make_shared<Evaluation>();
    evaluation->options.metric = Logprob;
    const RunPtr first = runOf(outputs.view(left), QCoreApplication::translate("AnswerPair", "left"));
    const RunPtr second = runOf(outputs.view(right), QCoreApplication::translate("AnswerPair", "right"));
    if (!first->series(Logprob) && !second->series(Logprob))
        return {};
    evaluation->runs.push_back({.id = RunId{1}, .run = first, .role = Role::Baseline});
    if (left != right) {
        evaluation->runs.push_back({.id = RunId{2},
                                    .run = second,
                                    .colourSlot = 1,
                                    .baseline = RunId{1},
                                    .comparison = std::make_shared<const Comparison>(comparisonOf(
                                        outputs.view(left), outputs.view(right), outputs.options.logprobTolerance))});
    }
    return evaluation;
}

bool isOverTokens(const Evaluation& evaluation)
{
    return !evaluation.runs.empty() && evaluation.runs.front().run->format == Format;
}

} // namespace lockstep
