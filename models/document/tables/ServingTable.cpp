#include "models/document/tables/Tables.h"

#include "models/analysis/serving/ServingComparison.h"
#include "models/document/Cell.h"
#include "models/document/Table.h"
#include "models/text/MessageText.h"
#include "models/text/ServingText.h"
#include "models/text/Tr.h"

#include <algorithm>
#include <cmath>

namespace lockstep {

namespace {

using ServingColumns = std::vector<ColumnOf<EvaluatedItem>>;
using ServingValue = std::optional<double> Serving::*;

ServingColumns judgementColumns(const Evaluation& evaluation)
{
    const auto name = [](const EvaluatedItem& run) {
        const auto& sources = run.item->sources;
        return Cell{.text = printable(run.item->name),
                    .toolTip = sources.empty() ? QString() : printable(sources.front().displayPath())};
    };
    const auto verdict = [](const EvaluatedItem& run) {
        if (!run.comparison)
            return dimCell(Tr::tr("baseline"));
        return isServingJudged(*run.comparison) ? verdictCell(*run.comparison) : dimCell(Tr::tr("not judged"));
    };
    const bool areSeveral = std::ranges::count(evaluation.serving, Role::Baseline, &EvaluatedItem::role) > 1;
    const auto baseline = [&evaluation, areSeveral](const EvaluatedItem& run) {
        return areSeveral && run.comparison ? nameCell(evaluation.item(*run.baseline).item->name) : Cell();
    };
    const auto sameLoad = [](const EvaluatedItem& run) {
        return run.comparison ? comparableCell(*run.comparison) : Cell();
    };
    const auto speedup = [](const EvaluatedItem& run) {
        Cell cell = run.comparison ? ratioCell(run.comparison->speedup.overall) : Cell();
        cell.isStrong = true;
        return cell;
    };
    return {{{"run", Tr::tr("Run")}, name},
            {{"verdict", Tr::tr("Speed verdict")}, verdict},
            {{"baseline", Tr::tr("Baseline")}, baseline},
            {{"comparable", Tr::tr("Same load")}, sameLoad},
            {{"speedup", Tr::tr("Speedup"), true}, speedup}};
}

} // namespace

Table servingTable(const Evaluation& evaluation)
{
    using enum Priority;
    ServingColumns columns = judgementColumns(evaluation);
    const auto add = [&](const QString& id, const QString& group, const QString& title, Priority priority, auto cell) {
        columns.push_back({{id, title, true, priority, {}, {}, group},
                           [cell](const EvaluatedItem& run) { return cell(*run.item.as<Serving>(), run); }});
    };

    const auto rate = [](ServingValue figure) {
        return [=](const Serving& result, auto&) { return measureCell(result.*figure); };
    };
    add("output-rate", Tr::tr("Tokens/s"), Tr::tr("Output"), Terminal, rate(&Serving::outputTokensPerS));
    add("total-rate", Tr::tr("Tokens/s"), Tr::tr("Total"), Window, rate(&Serving::totalTokensPerS));

    const auto addLatency = [&](const QString& id, const QString& group, Latency Serving::* latency) {
        const auto part = [=](std::optional<double> Latency::* statistic) {
            return [=](const Serving& result, auto&) { return measureCell(result.*latency.*statistic); };
        };
        const auto hasMean = [=](const EvaluatedItem& run) {
            return (*run.item.as<Serving>().*latency).mean.has_value();
        };
        add(id + ".mean", group, Tr::tr("Mean"), Terminal, part(&Latency::mean));
        add(id + ".median", group, Tr::tr("Median"),
            std::ranges::all_of(evaluation.serving, hasMean) ? Window : Terminal, part(&Latency::median));
        add(id + ".p99", group, Tr::tr("p99"), Page, part(&Latency::p99));
    };
    addLatency("ttft", Tr::tr("TTFT ms"), &Serving::ttft);
    addLatency("tpot", Tr::tr("TPOT ms"), &Serving::tpot);

    // The id is the key under which a comparison lists the difference.
    const auto addLoad = [&](const char* id, const QString& group, const QString& title, ServingValue figure) {
        const bool isFailed = figure == &Serving::failed;
        add(id, group, title, isFailed ? Terminal : Window, [=](const Serving& result, const EvaluatedItem& run) {
            const std::optional<double> value = result.*figure;
            Cell cell{.text = workloadText(value), .number = value && std::isfinite(*value) ? value : std::nullopt};
            if (isFailed && value > 0)
                cell.tone = Tone::Bad;
            else if (run.comparison && std::ranges::count(run.comparison->differences, id, &SettingDifference::key) > 0)
                cell.tone = Tone::Caution;
            return cell;
        });
    };
    addLoad("prompts", Tr::tr("Requests"), Tr::tr("Done"), &Serving::completed);
    addLoad("failed", Tr::tr("Requests"), Tr::tr("Failed"), &Serving::failed);
    addLoad("request_rate", Tr::tr("Requests"), Tr::tr("Rate"), &Serving::requestRate);
    addLoad("concurrency", Tr::tr("Requests"), Tr::tr("At once"), &Serving::concurrency);
    addLoad("input_tokens", Tr::tr("Tokens"), Tr::tr("Input"), &Serving::inputTokens);
    addLoad("output_tokens", Tr::tr("Tokens"), Tr::tr("Output"), &Serving::outputTokens);

    Table table = tabulate(columns, evaluation.serving);
    table.footnotes = servingFootnotes();
    table.dropEmptyColumns();
    return table;
}

} // namespace lockstep
