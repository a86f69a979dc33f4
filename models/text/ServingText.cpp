#include "models/text/ServingText.h"

#include "models/analysis/serving/ServingComparison.h"
#include "models/run/Serving.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

using Figures = std::initializer_list<std::pair<QString, std::optional<double>>>;

QStringList partsOf(Figures figures, QString (*text)(double))
{
    QStringList parts;
    for (const auto& [pattern, value] : figures) {
        if (value)
            parts << pattern.arg(text(*value));
    }
    return parts;
}

} // namespace

QString workloadText(std::optional<double> value)
{
    if (!value)
        return {};
    if (std::isinf(*value))
        return Tr::tr("unlimited");
    return *value == std::floor(*value) ? countText(*value) : numberText(*value);
}

QStringList servingSpeedParts(const Serving& serving)
{
    return partsOf({{Tr::tr("%1 output tokens/s"), serving.outputTokensPerS},
                    {Tr::tr("%1 total tokens/s"), serving.totalTokensPerS},
                    {Tr::tr("%1 requests/s"), serving.requestsPerS},
                    {Tr::tr("mean TTFT %1 ms"), serving.ttft.mean},
                    {Tr::tr("median TTFT %1 ms"), serving.ttft.median},
                    {Tr::tr("p99 TTFT %1 ms"), serving.ttft.p99},
                    {Tr::tr("mean TPOT %1 ms"), serving.tpot.mean},
                    {Tr::tr("median TPOT %1 ms"), serving.tpot.median},
                    {Tr::tr("p99 TPOT %1 ms"), serving.tpot.p99}},
                   measureText);
}

QStringList servingWorkloadParts(const Serving& serving)
{
    return partsOf({{Tr::tr("%1 completed"), serving.completed},
                    {Tr::tr("%1 failed"), serving.failed},
                    {Tr::tr("%1 input tokens"), serving.inputTokens},
                    {Tr::tr("%1 output tokens"), serving.outputTokens},
                    {Tr::tr("rate %1"), serving.requestRate},
                    {Tr::tr("concurrency %1"), serving.concurrency}},
                   [](double value) { return workloadText(value); });
}

QString servingChangeText(const Serving& baseline, const Serving& candidate)
{
    return joinedClauses(partsOf(
        {{Tr::tr("%1 the output throughput"), servingRatio(candidate.outputTokensPerS, baseline.outputTokensPerS)},
         {Tr::tr("%1 the mean TTFT"), servingRatio(candidate.ttft.mean, baseline.ttft.mean)},
         {Tr::tr("%1 the mean TPOT"), servingRatio(candidate.tpot.mean, baseline.tpot.mean)}},
        ratioText));
}

QStringList servingFootnotes()
{
    return {Tr::tr("Speedup is output tokens/s over the baseline's. TTFT is the time to the first token, and TPOT the "
                   "time per token after it."),
            Tr::tr("A verdict here is of speed alone.")};
}

} // namespace lockstep
