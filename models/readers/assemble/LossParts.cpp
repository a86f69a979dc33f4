#include "models/readers/assemble/LossParts.h"

#include "models/readers/assemble/MetricNames.h"

#include <re2/re2.h>

namespace lockstep {

std::vector<std::string> lossPartsOf(const Run& run)
{
    static const RE2 term("(?:^|_)(?:lm|llm|gpt|sft|ce|nll|cross_?entropy)_?loss");
    static const RE2 otherAxis("_(?:vs|x)_(?:samples|tokens|gigaflos|time)");
    // They are small and noisy beside a language model's loss, and differ between honest runs by far more than it.
    static const RE2 routing("(?:^|_)(?:aux|auxiliary|z|moe|balanc[a-z]*|router)_");

    const Series* loss = run.series(metric::Loss);
    const auto isChosenByUser = [](const Finding& finding) { return finding.message.id() == "dialect/own"; };
    if (!loss || std::ranges::any_of(run.findings, isChosenByUser))
        return {};
    const FieldMeaning meaning = meaningOf(loss->sourceKey);
    const bool isMainTerm = RE2::PartialMatch(normalName(loss->sourceKey), term);
    if (meaning.metric != metric::Loss || (meaning.score >= SureLossScore && !isMainTerm))
        return {};

    std::vector<std::string> parts;
    for (const auto& [name, series] : run.metrics) {
        const std::string plain = normalName(series.sourceKey);
        const bool isCurve = series.size() > 1 || loss->size() == 1;
        if (&series != loss && isCurve && meaningOf(series.sourceKey).metric == metric::Loss && !isEvaluation(name)
            && !RE2::PartialMatch(plain, otherAxis) && !(isMainTerm && RE2::PartialMatch(plain, routing)))
            parts.push_back(name);
    }
    return parts;
}

} // namespace lockstep
