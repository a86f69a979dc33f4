#include "models/summary/Summary.h"

#include <QRegularExpression>

#include <cmath>

namespace lockstep {
namespace {

constexpr std::size_t MostEvalMetrics = 4;

std::shared_ptr<const Comparison> comparisonOf(const EvaluatedRun& baseline, const EvaluatedRun& run,
                                               const CompareOptions& options)
{
    if (run.baseline == baseline.id)
        return run.comparison;
    Comparison comparison = judge(*baseline.run, *run.run, options);
    comparison.speedup = withDetail(comparison.speedup, *baseline.run, *run.run, options.warmupSteps);
    return std::make_shared<const Comparison>(std::move(comparison));
}

/// The run that stands for a cell: the first that didn't fail, if there is one.
const SummaryEntry* leaderOf(const Summary::Cell& cell)
{
    const auto well = std::ranges::find_if(cell, [](const SummaryEntry& entry) { return !entry.health.hasFailed(); });
    if (well != cell.end())
        return &*well;
    return cell.empty() ? nullptr : &cell.front();
}

const EvaluatedRun* counterpartOf(const SummaryEntry& entry, const std::vector<Summary::Cell>& row,
                                  const Evaluation& evaluation)
{
    const EvaluatedRun* own =
        entry.run->baseline && !entry.run->isUnmatched ? evaluation.find(*entry.run->baseline) : nullptr;
    if (row.size() == 1 || std::ranges::count(row.front(), own, &SummaryEntry::run) > 0)
        return own;
    const SummaryEntry* leader = leaderOf(row.front());
    if (!leader || leader == &entry)
        return nullptr;
    // Rows chosen by hand may mix models.
    const bool isOtherModel = !evaluation.summary.down.empty() && leader->run->isUnmatched != entry.run->isUnmatched;
    return isOtherModel ? nullptr : leader->run;
}

void compareRow(std::vector<Summary::Cell>& row, const Evaluation& evaluation)
{
    for (Summary::Cell& cell : row) {
        for (SummaryEntry& entry : cell) {
            entry.against = counterpartOf(entry, row, evaluation);
            if (entry.against)
                entry.comparison = comparisonOf(*entry.against, *entry.run, evaluation.options);
        }
    }
}

Regression regressionOf(const SummaryEntry& before, const SummaryEntry& after, int warmupSteps)
{
    const auto fails = [](const SummaryEntry& entry) {
        return entry.health.hasFailed() || (entry.comparison && entry.comparison->verdict == Verdict::Fail);
    };
    Regression regression{.newlyFails = fails(after) && !fails(before)};
    const Run& older = *before.run->run;
    const Run& newer = *after.run->run;
    if (const Speedup speedup = measureSpeedup(older, newer, warmupSteps, {});
        speedup.overall.value_or(1) < 1 - RegressionMargin
        && !withDetail(speedup, older, newer, warmupSteps).overallDetail.isNoRealDifference())
        regression.speedup = speedup.overall;
    if (before.run->peakMemoryMib && after.run->peakMemoryMib
        && *after.run->peakMemoryMib > *before.run->peakMemoryMib * (1 + RegressionMargin))
        regression.memoryRatio = *after.run->peakMemoryMib / *before.run->peakMemoryMib;
    return regression;
}

void markRegressions(std::vector<Summary::Cell>& row, int warmupSteps)
{
    const SummaryEntry* before = nullptr;
    for (Summary::Cell& cell : row) {
        for (SummaryEntry& entry : cell)
            entry.regression = before ? regressionOf(*before, entry, warmupSteps) : Regression();
        if (const SummaryEntry* leader = leaderOf(cell); leader && !leader->health.hasFailed())
            before = leader;
    }
}

/// A layout whose loss fails its check is not the best, however fast.
void markBest(Summary& summary, std::size_t column)
{
    std::map<std::size_t, std::vector<SummaryEntry*>> rivals;
    std::map<std::size_t, std::size_t> layouts;
    for (std::size_t row = 0; row < summary.cells.size(); ++row) {
        const std::size_t group = summary.pivot.rows[row].group;
        layouts[group] += summary.cells[row][column].empty() ? 0 : 1;
        for (SummaryEntry& entry : summary.cells[row][column]) {
            if (!entry.health.hasFailed() && (!entry.judgement() || entry.judgement()->verdict != Verdict::Fail))
                rivals[group].push_back(&entry);
        }
    }
    for (const auto& [group, entries] : rivals) {
        const auto rate = [&](const SummaryEntry* entry) { return summary.throughput(*entry->run); };
        const auto pace = [](const SummaryEntry* entry) {
            const auto& time = entry->run->performance.stepTime;
            return time ? std::optional(1 / time->meanMs) : std::nullopt;
        };
        SummaryEntry* best = std::ranges::max(entries, {}, rate);
        if (!rate(best))
            best = std::ranges::max(entries, {}, pace);
        best->isBest = layouts[group] > 1 && (rate(best) || pace(best));
    }
}

SummaryMean meanOf(const Summary& summary, std::size_t column)
{
    SummaryMean mean;
    double logarithms = 0;
    for (const auto& row : summary.cells) {
        const Summary::Cell& cell = row[column];
        if (std::ranges::none_of(cell, [](const SummaryEntry& entry) { return entry.against != nullptr; }))
            continue;
        const SummaryEntry& entry = cell.front();
        const auto speedup = entry.comparison ? entry.comparison->speedup.overall : std::nullopt;
        if (speedup && cell.size() == 1 && row.front().size() == 1 && !entry.health.hasFailed()
            && !healthOf(*entry.against->run).hasFailed()) {
            logarithms += std::log(*speedup);
            ++mean.count;
        } else {
            ++mean.leftOut;
        }
    }
    mean.leftOut = std::max(mean.count + mean.leftOut, summary.coverage.caseCounts[column]) - mean.count;
    if (mean.count > 0)
        mean.speedup = std::exp(logarithms / static_cast<double>(mean.count));
    return mean;
}

std::vector<std::string> evalMetricsOf(const Evaluation& evaluation)
{
    static const QRegularExpression evaluated("^(eval|val|valid|validation|test)[-_/. ]");
    static const QRegularExpression timing("time|per_s|_ms$|cost|step|epoch|ips|throughput");
    std::vector<std::string> names;
    for (const std::string& name : evaluation.metrics) {
        const QString lower = QString::fromStdString(name).toLower();
        if (lower.contains(evaluated) && !lower.contains(timing) && names.size() < MostEvalMetrics)
            names.push_back(name);
    }
    return names;
}

void chooseFields(Summary& summary, const std::vector<Case>& cases)
{
    const auto countWith = [&](std::optional<double> Performance::* rate) {
        return std::ranges::count_if(cases,
                                     [&](const Case& each) { return (each.run->performance.*rate).has_value(); });
    };
    summary.countsTokens = countWith(&Performance::tokensPerSPerDevice) > countWith(&Performance::samplesPerS);
    summary.evalMetrics = evalMetricsOf(*summary.evaluation);
    summary.fields = summary.evaluation->summary.fields;
    if (!summary.fields.empty())
        return;
    using enum SummaryField;
    summary.fields = {Memory, Throughput, StepTime, Speedup, FinalLoss, EvalMetrics, Verdict};
    if (std::ranges::all_of(
            cases, [&](const Case& each) { return !each.run->performance.stepTime || summary.throughput(*each.run); }))
        std::erase(summary.fields, StepTime);
}

} // namespace

Summary buildSummary(const EvaluationPtr& evaluation, std::stop_token stop)
{
    const std::vector<Case> cases = casesOf(*evaluation);
    Summary summary{.evaluation = evaluation, .pivot = pivotOf(cases, evaluation->summary), .keys = pivotKeys(cases)};
    chooseFields(summary, cases);
    summary.coverage = coverageOf(summary.pivot, *evaluation);
    for (const Pivot::Row& placed : summary.pivot.rows) {
        auto& row = summary.cells.emplace_back(placed.cells.size());
        for (std::size_t column = 0; column < row.size(); ++column) {
            for (const EvaluatedRun* run : placed.cells[column])
                row[column].push_back({run, healthOf(*run->run)});
        }
        if (stop.stop_requested())
            continue;
        compareRow(row, *evaluation);
        if (evaluation->summary.order >= SummaryOrder::Commit)
            markRegressions(row, evaluation->options.warmupSteps);
    }
    for (std::size_t column = 0; column < summary.pivot.columns.size(); ++column) {
        markBest(summary, column);
        summary.means.push_back(meanOf(summary, column));
    }
    return summary;
}

} // namespace lockstep
