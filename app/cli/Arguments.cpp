#include "app/cli/Arguments.h"

#include "app/cli/Terminal.h"
#include "models/review/RuleFile.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

Rule ruleOf(const Arguments& arguments)
{
    if (arguments.rule) {
        RuleOrProblem rule = loadRule(QString::fromStdString(*arguments.rule));
        if (const auto* problem = std::get_if<Message>(&rule))
            throw Refusal{withAdvice(*problem)};
        return std::get<Rule>(std::move(rule));
    }
    const auto rel = parseFraction(QString::fromStdString(arguments.rel.value_or("0")));
    if (!rel) {
        throw Refusal{Tr::tr("--rel takes a percentage such as 5%, or a fraction below 1 such as 0.05, not \"%1\".")
                          .arg(printable(*arguments.rel))};
    }
    return Rule::fromTolerance({.abs = numberOption("--abs", arguments.abs.value_or("0"), 0), .rel = *rel});
}

Window windowOf(const Arguments& arguments)
{
    Window window;
    if (arguments.last)
        window.lastCount = *arguments.last;
    if (!arguments.steps)
        return window;
    const std::string& text = *arguments.steps;
    const std::size_t colon = text.find(':');
    if (colon == std::string::npos)
        throw Refusal{Tr::tr("--steps takes FIRST:LAST, such as 400:500 or 400:, not \"%1\".").arg(printable(text))};
    const auto end = [](const std::string& part) {
        return part.empty() ? std::nullopt : std::optional(numberOption("--steps", part, 0));
    };
    window.first = end(text.substr(0, colon));
    window.last = end(text.substr(colon + 1));
    if (window.first && window.last && *window.last < *window.first)
        throw Refusal{Tr::tr("--steps %1 ends before it starts.").arg(printable(text))};
    return window;
}

} // namespace

double numberOption(const char* option, const std::string& text, double least)
{
    bool isNumber = false;
    const double number = QString::fromStdString(text).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        throw Refusal{Tr::tr("%1 takes a number, not \"%2\".").arg(option, printable(text))};
    if (number < least)
        throw Refusal{Tr::tr("%1 must be at least %2, not %3.").arg(option, numberText(least), printable(text))};
    return number;
}

CompareOptions compareOptionsOf(const Arguments& arguments, CompareOptions options)
{
    options.metric = arguments.metric.value_or(options.metric);
    options.isMetricChosen = options.isMetricChosen || arguments.metric;
    options.warmupSteps = arguments.warmup.value_or(options.warmupSteps);
    options.waived.insert(arguments.waived.begin(), arguments.waived.end());
    if (arguments.rule || arguments.abs || arguments.rel)
        options.rule = ruleOf(arguments);
    if (arguments.steps || arguments.last)
        options.window = windowOf(arguments);
    if (arguments.minSpeedup)
        options.minSpeedup = numberOption("--min-speedup", *arguments.minSpeedup, 0);
    if (arguments.maxMemoryRatio)
        options.maxMemoryRatio = numberOption("--max-memory-ratio", *arguments.maxMemoryRatio, 0);
    return options;
}

} // namespace lockstep
