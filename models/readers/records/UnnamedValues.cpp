#include "models/readers/records/UnnamedValues.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/inference/Doubts.h"

#include <re2/re2.h>

namespace lockstep {

void ValueName::reportTo(Reading& reading) const
{
    for (Run& run : reading.runs) {
        if (isGuess && run.series(metric::Loss))
            addDoubt(run, {Doubt::About::Loss, Message("assumed-loss/unnamed")});
    }
}

ValueName valueNameFor(std::string_view path)
{
    static const RE2 tensorBoardExport(R"((?:^|/)run[-_][^/]*[-_]tag[-_]([^/]+?)(?: ?\(\d+\))?\.(?:csv|json)$)");
    static const RE2 evaluationLoss(
        "(?:^|_)(?:(?:val|valid|validation|eval|test|dev)_loss(?:es)?|loss_(?:val|eval))(?:_|$)");
    static const RE2 otherMetric("(?:^|_)((?:(?:train|val|eval|test)_)?(?:acc|accuracy|lr|learning_rate|grad_norm|ppl|"
                                 "perplexity|reward|throughput|ips|memory|(?:step_)?times?(?:_ms|_s)?))$");
    std::string name;
    if (RE2::PartialMatch(std::string(path), tensorBoardExport, &name))
        return {name};
    const std::string stem = normalName(toUtf8(pathFromUtf8(path).stem()));
    if (RE2::PartialMatch(stem, evaluationLoss))
        return {metric::EvalLoss};
    if (RE2::PartialMatch(stem, otherMetric, &name) && !metric::isLoss(stem))
        return {name};
    return {metric::Loss, !metric::isLoss(stem)};
}

std::optional<MlflowPath> mlflowPath(std::string_view path)
{
    static const RE2 withId("(.*[0-9a-f]{32})/(metrics|params|tags)/(.+)");
    static const RE2 anywhere("(.*)/(metrics|params|tags)/((?:[^/]+/){0,2}(?:[^./]+|mlflow\\.runName))");
    MlflowPath parts;
    for (const RE2* pattern : {&withId, &anywhere}) {
        if (RE2::FullMatch(std::string(path), *pattern, &parts.runFolder, &parts.section, &parts.key))
            return parts;
    }
    return std::nullopt;
}

} // namespace lockstep
