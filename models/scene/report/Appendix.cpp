#include "models/review/LogFolders.h"
#include "models/review/RuleFile.h"
#include "models/scene/report/Listings.h"
#include "models/scene/report/Sections.h"
#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"

#include <QCoreApplication>

namespace lockstep::report {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

void addInputs(Document& document, const std::vector<InputFile>& files)
{
    Table table{.columns = {{Words::tr("File and SHA-256")}, {Words::tr("Bytes"), true}}};
    for (const InputFile& file : files) {
        Cell cell{.text = printable(toUtf8(file.path)), .detail = QString::fromStdString(file.sha256)};
        if (file.sha256.empty()) {
            cell.tone = Verdict::Inconclusive;
            cell.detail = Words::tr("No SHA-256: the file was changed or removed after it was read.");
        }
        table.rows.push_back({cell, {countText(static_cast<double>(file.size))}});
    }
    if (table.rows.empty())
        return;
    document.addTopic(Words::tr("Inputs"));
    document.addTable(std::move(table));
}

void addRule(Document& document, const CompareOptions& options)
{
    QStringList checks;
    for (const Check& check : options.allChecks())
        checks << ruleText(CompareOptions{.metric = options.metric, .rule = {.checks = {check}}});
    document.addTopic(Words::tr("Rule"));
    document.addFacts(
        {{Words::tr("Name"), {printable(options.rule.name)}},
         {Words::tr("Description"), {resourceText(options.rule.description)}},
         {Words::tr("Source"), {resourceText(options.rule.source)}},
         {Words::tr("Metric"), {printable(options.metric)}},
         {Words::tr("Checks"), {checks.isEmpty() ? ruleText(options.rule) : checks.join(u'\n')}},
         {Words::tr("Window"),
          {options.window.isGiven() ? windowText(options.window) : Words::tr("the baseline's steps")}},
         {Words::tr("Warm-up"), {Words::tr("%1 steps, left out of times and rates").arg(options.warmupSteps)}},
         {Words::tr("Waived"), {options.waived.empty() ? Words::tr("nothing") : waivedText(options)}}});
    document.addParagraph(dim(Words::tr(
        "Runs are aligned by step and never interpolated. Δ is the candidate minus the baseline, and a "
        "percentage is of the baseline. A verdict is inconclusive when the logs can't support a pass, as when "
        "steps are lacking or the runs did different work. This is the rule as a file:")));
    document.blocks.emplace_back(textListing(withoutUsers(QString::fromStdString(ruleToJson(options.rule)))));
}

} // namespace

void addAppendix(Document& document, const Evaluation& evaluation, const Origins& origins)
{
    document.blocks.emplace_back(Heading{Words::tr("Inputs and method"), Heading::Level::Section});
    addInputs(document, origins.files);
    if (!evaluation.runs.empty())
        addRule(document, evaluation.options);
    document.addTopic(Words::tr("To reproduce"));
    document.addFacts({{Words::tr("Version"), {QStringLiteral("Lockstep %1").arg(origins.version)}},
                       {Words::tr("Made"), {origins.time}}});
    if (origins.command.isEmpty()) {
        document.addParagraph(dim(Words::tr("This review has edits that no command-line option expresses. Save it, and "
                                            "run lockstep compare on the saved review.")));
    } else {
        document.addParagraph(dim(Words::tr("In the folder that holds the files:")));
        document.blocks.emplace_back(commandListing(origins.command));
    }
}

} // namespace lockstep::report
