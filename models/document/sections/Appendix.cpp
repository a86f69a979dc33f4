#include "models/review/LogFolders.h"

#include "models/document/Cell.h"
#include "models/document/sections/Sections.h"
#include "models/review/RuleFile.h"
#include "models/run/Source.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

namespace lockstep {
namespace {

void addInputs(Document& document, const std::vector<InputFile>& files)
{
    Table table{.columns = {{"file", Tr::tr("File and SHA-256")}, {"bytes", Tr::tr("Bytes"), true}}};
    for (const InputFile& file : files) {
        Cell cell{.text = printable(toUtf8(file.path)), .note = QString::fromStdString(file.sha256)};
        if (file.sha256.empty()) {
            cell.tone = Tone::Caution;
            cell.note = Tr::tr("No SHA-256: the file was changed or removed after it was read.");
        }
        table.rows.push_back({cell, countCell(file.size)});
    }
    document.addTable(std::move(table), Tr::tr("Inputs"));
}

void addRule(Document& document, const CompareOptions& options)
{
    QStringList checks;
    for (const Check& check : options.allChecks())
        checks << ruleText(CompareOptions{.metric = options.metric, .rule = {.checks = {check}}});
    document.addHeading(Tr::tr("Rule"));
    document.addFacts(
        {{Tr::tr("Name"), {printable(options.rule.name)}},
         {Tr::tr("Description"), {resourceText(options.rule.description)}},
         {Tr::tr("Source"), {resourceText(options.rule.source)}},
         {Tr::tr("Metric"), {printable(options.metric)}},
         {Tr::tr("Checks"), {checks.isEmpty() ? ruleText(options.rule) : checks.join(u'\n')}},
         {Tr::tr("Window"), {options.window.isGiven() ? windowText(options.window) : Tr::tr("the baseline's steps")}},
         {Tr::tr("Warm-up"), {Tr::tr("%1 steps, left out of times and rates").arg(options.warmupSteps)}},
         {Tr::tr("Waived"),
          {options.waived.empty() ? Tr::tr("nothing")
                                  : settingLabels({options.waived.begin(), options.waived.end()})}}});
    document.addParagraph(dimCell(
        Tr::tr("Runs are aligned by step and never interpolated. Δ is the candidate minus the baseline, and a "
               "percentage is of the baseline. A verdict is inconclusive when the logs can't support a pass, as when "
               "steps are lacking or the runs did different work. This is the rule as a file:")));
    document.blocks.emplace_back(Listing{withoutUsers(typedText(ruleToJson(options.rule))).split(u'\n')});
}

} // namespace

void addAppendix(Document& document, const Evaluation& evaluation, const Provenance& provenance)
{
    document.addHeading(Tr::tr("Inputs and method"), Heading::Level::Section);
    addInputs(document, provenance.files);
    if (!evaluation.runs.empty())
        addRule(document, evaluation.options);
    document.addHeading(Tr::tr("To reproduce"));
    document.addFacts({{Tr::tr("Version"), {QStringLiteral("Lockstep %1").arg(provenance.version)}},
                       {Tr::tr("Made"), {provenance.time}}});
    if (provenance.command.isEmpty()) {
        document.addParagraph(
            dimCell(Tr::tr("This review has edits that no command-line option expresses. Save it, and "
                           "run lockstep compare on the saved review.")));
    } else {
        document.addParagraph(dimCell(Tr::tr("In the folder that holds the files:")));
        document.blocks.emplace_back(commandListing(provenance.command));
    }
}

} // namespace lockstep
