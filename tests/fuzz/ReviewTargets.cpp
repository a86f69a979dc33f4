#include "models/review/Evaluation.h"
#include "models/review/RuleFile.h"
#include "models/review/saving/ReviewFormat.h"
#include "models/sources/ByteStream.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Runs.h"

namespace lockstep::fuzz {
namespace {

RunPtr shortRun(const std::string& name, double offset)
{
    Run run = test::runOf(name, test::seriesOver(1, 12, [&](Step step) { return offset + 4 / step; }));
    run.metrics[metric::StepTimeMs] = test::seriesOver(1, 12, [&](Step step) { return 100 + offset + step; });
    return std::make_shared<const Run>(std::move(run));
}

std::string saved(const ReviewState& state)
{
    return reviewToJson(state, [](const std::filesystem::path& path, const Opened&) { return toUtf8(path); });
}

} // namespace

void rule(std::string_view input)
{
    const RuleOrProblem parsed = parseRule(input);
    const Rule* rule = std::get_if<Rule>(&parsed);
    if (!rule)
        return;
    const std::string json = ruleToJson(*rule);
    const RuleOrProblem again = parseRule(json);
    if (!std::holds_alternative<Rule>(again))
        fail("a saved rule is refused: " + json);
    expectSame("a rule saved twice", ruleToJson(std::get<Rule>(again)), json);

    judge(*shortRun("a", 1), *shortRun("b", 1.01), {.rule = *rule}, {shortRun("c", 1.001)});
}

// The logs that a review names are never opened: the paths are random.
void review(std::string_view input)
{
    ReviewState state = parseReview(input, "/reviews").state;
    const std::string json = saved(state);
    try {
        parseReview(json, "/reviews");
    } catch (const ReadError&) {
        fail("a saved review is refused: " + json);
    }

    double offset = 1;
    for (RunEntry& entry : state.runs)
        entry.read = shortRun(entry.read->name, offset += 0.01);
    evaluate(state);
}

} // namespace lockstep::fuzz
