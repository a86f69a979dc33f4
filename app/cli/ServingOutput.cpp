#include "app/cli/ServingOutput.h"

#include "app/cli/FindingsOutput.h"
#include "app/cli/Terminal.h"
#include "models/analysis/serving/ServingComparison.h"
#include "models/run/Serving.h"
#include "models/tables/ServingSheet.h"
#include "models/text/MessageText.h"
#include "models/text/Phrases.h"
#include "models/text/ServingText.h"
#include "models/text/Tr.h"

#include <QCoreApplication>

namespace lockstep {
namespace {

/// Those of the sheet's columns that fit a terminal.
void printServingTable(const Sheet& sheet)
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
    if (evaluation.serving.empty())
        return;
    if (!evaluation.runs.empty())
        printLine();
    printServingTable(servingSheet(evaluation));
    for (const EvaluatedItem& run : evaluation.serving) {
        const ServingPtr baseline = run.baseline ? evaluation.item(*run.baseline).item.as<Serving>() : nullptr;
        const QString name = printable(run.item->name);
        printLine();
        printLine(baseline ? Tr::tr("%1 against %2").arg(name, printable(baseline->name)) : name);
        printWrapped("  ", joinedClauses(servingWorkloadParts(*run.item.as<Serving>())));
        if (baseline) {
            if (const QString change = servingChangeText(*baseline, *run.item.as<Serving>()); !change.isEmpty())
                printWrapped("  ", change);
            printFindings(run.comparison->findings, *run.item);
        }
        printFindings(run.item->findings, *run.item);
    }
}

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
