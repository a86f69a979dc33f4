#include "app/cli/ServingOutput.h"

#include "app/cli/FindingsOutput.h"
#include "app/cli/Terminal.h"
#include "models/analysis/serving/ServingComparison.h"
#include "models/review/ServingEvaluation.h"
#include "models/run/Serving.h"
#include "models/tables/ServingSheet.h"
#include "models/text/MessageText.h"
#include "models/text/Phrases.h"
#include "models/text/ServingText.h"

#include <QCoreApplication>

namespace lockstep {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(ServingOutput)
};

/// Those of the sheet's columns that fit a terminal.
void printTable(const Sheet& sheet)
{
    const auto title = [](const char* text) { return QCoreApplication::translate("ServingSheet", text); };
    const auto isWanted = [&](const Sheet::Column& column) {
        return column.group.isEmpty() || column.title == title("Mean") || column.title == title("Failed")
               || (column.title == title("Output") && column.group == title("Tokens/s"));
    };
    TerminalTable table;
    for (const Sheet::Column& column : sheet.columns) {
        if (isWanted(column))
            table.addColumn(column.fullTitle(),
                            column.isNumeric ? TerminalTable::Align::Right : TerminalTable::Align::Left);
    }
    for (const auto& row : sheet.rows) {
        QStringList cells;
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (isWanted(sheet.columns[column]))
                cells << row[column].text;
        }
        table.addRow(cells);
    }
    table.print();
    printWrapped({}, sheet.footnotes.join(u' '));
}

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

void printServing(const Evaluation& evaluation)
{
    if (!hasServing(evaluation))
        return;
    if (!evaluation.runs.empty())
        printLine();
    printTable(servingSheet(evaluation));
    const EvaluationPtr serving = evaluateServing(evaluation);
    for (const EvaluatedRun& run : serving->runs) {
        const Run* baseline = run.baseline ? serving->find(*run.baseline)->run.get() : nullptr;
        const QString name = printable(run.run->name);
        printLine();
        printLine(baseline ? Text::tr("%1 against %2").arg(name, printable(baseline->name)) : name);
        printWrapped("  ", joinedClauses(servingWorkloadParts(*run.run->serving)));
        if (baseline) {
            if (const QString change = servingChangeText(*baseline->serving, *run.run->serving); !change.isEmpty())
                printWrapped("  ", change);
            printFindings(run.comparison->findings, *run.run);
        }
        printFindings(run.run->findings, *run.run);
    }
}

Json servingJson(const Run& run)
{
    if (!run.serving)
        return {};
    const Serving& serving = *run.serving;
    return {{"completed", numberJson(serving.completed)},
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
}

void addServingJson(Json& document, const Evaluation& evaluation)
{
    const EvaluationPtr serving = evaluateServing(evaluation);
    for (const EvaluatedRun& run : serving->runs) {
        document["runs"].push_back(runJson(*run.run, run.performance));
        if (!run.comparison)
            continue;
        const Run& baseline = *serving->find(*run.baseline)->run;
        Json json = comparisonJson(*run.comparison, baseline, *run.run);
        json["ttft_ratio"] = numberJson(servingRatio(run.run->serving->ttft.mean, baseline.serving->ttft.mean));
        json["tpot_ratio"] = numberJson(servingRatio(run.run->serving->tpot.mean, baseline.serving->tpot.mean));
        if (!judgesServing(evaluation))
            json["verdict"] = nullptr;
        document[judgesServing(evaluation) ? "comparisons" : "serving_comparisons"].push_back(std::move(json));
    }
}

} // namespace lockstep
