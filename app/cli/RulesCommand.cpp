#include "app/cli/Commands.h"
#include "app/cli/JsonOutput.h"
#include "app/cli/Terminal.h"
#include "models/review/RuleFile.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

namespace lockstep {

ExitStatus rulesCommand(const Arguments& arguments)
{
    std::vector<Rule> rules = arguments.paths.empty() ? availableRules() : std::vector<Rule>();
    for (const std::string& path : arguments.paths)
        rules.push_back(compareOptionsOf({.rule = path}).rule);
    if (arguments.json) {
        printRulesJson(rules);
        return ExitStatus::Done;
    }
    for (const Rule& rule : rules) {
        if (!arguments.paths.empty()) {
            for (const QString& line : QString::fromStdString(ruleToJson(rule)).split(u'\n', Qt::SkipEmptyParts))
                printLine(line);
            continue;
        }
        printLine(printable(rule.name));
        if (!rule.description.empty())
            printWrapped("  ", resourceText(rule.description));
        for (const Check& check : rule.checks)
            printWrapped("  - ", checkText(check));
        if (!rule.source.empty())
            printWrapped("  ", Tr::tr("Source: %1").arg(resourceText(rule.source)));
        printLine();
    }
    return ExitStatus::Done;
}

} // namespace lockstep
