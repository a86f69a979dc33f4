#include "app/cli/JsonValues.h"

#include "models/analysis/serving/ServingComparison.h"
#include "models/run/Serving.h"

namespace lockstep {
namespace {

Json latencyJson(const Latency& latency)
{
    return {
        {"mean", numberJson(latency.mean)}, {"median", numberJson(latency.median)}, {"p99", numberJson(latency.p99)}};
}

Json limitJson(std::optional<double> limit)
{
    return limit && std::isinf(*limit) ? Json("unlimited") : numberJson(limit);
}

} // namespace

Json servingJson(const Serving& serving)
{
    Json json = runJson(Run{serving}, {});
    json["serving"] = {{"completed", numberJson(serving.completed)},
                       {"failed", numberJson(serving.failed)},
                       {"input_tokens", numberJson(serving.inputTokens)},
                       {"output_tokens", numberJson(serving.outputTokens)},
                       {"request_rate", limitJson(serving.requestRate)},
                       {"concurrency", limitJson(serving.concurrency)},
                       {"duration_s", numberJson(serving.durationS)},
                       {"requests_per_s", numberJson(serving.requestsPerS)},
                       {"output_tokens_per_s", numberJson(serving.outputTokensPerS)},
                       {"total_tokens_per_s", numberJson(serving.totalTokensPerS)},
                       {"ttft_ms", latencyJson(serving.ttft)},
                       {"tpot_ms", latencyJson(serving.tpot)},
                       {"itl_ms", latencyJson(serving.itl)},
                       {"end_to_end_ms", latencyJson(serving.endToEnd)}};
    return json;
}

void addServingJson(Json& document, const Evaluation& evaluation)
{
    for (const EvaluatedItem& run : evaluation.serving) {
        const Serving& result = *run.item.as<Serving>();
        document["runs"].push_back(servingJson(result));
        if (!run.comparison)
            continue;
        const Serving& baseline = *evaluation.item(*run.baseline).item.as<Serving>();
        Json json = comparisonJson(*run.comparison, Run{baseline}, Run{result});
        json["ttft_ratio"] = numberJson(servingRatio(result.ttft.mean, baseline.ttft.mean));
        json["tpot_ratio"] = numberJson(servingRatio(result.tpot.mean, baseline.tpot.mean));
        if (!isServingJudged(*run.comparison))
            json["verdict"] = nullptr;
        document[evaluation.runs.empty() ? "comparisons" : "serving_comparisons"].push_back(std::move(json));
    }
}

} // namespace lockstep
