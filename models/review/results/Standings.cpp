#include "models/review/results/Standings.h"

#include "models/analysis/RunHealth.h"
#include "models/review/study/Study.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace lockstep {

namespace {

/// Empty for a figure that is no measure of how well a run ended.
std::optional<bool> isHigherBetter(const std::string& name)
{
    static const auto among = [](const QString& words) {
        return QRegularExpression("(?<![a-z])(?:" + words + ")(?![a-z])", QRegularExpression::CaseInsensitiveOption);
    };
    static const auto neither = among("epoch|step|iter|scale|std|weight");
    static const auto lower = among("time_to_train|loss|ppl|perplexity|bpb|bpc|[wc]er|err|error|r?mse|mae|fid");
    static const auto higher =
        among("acc|accuracy|top|prec|precision|recall|f1|m?ap|m?iou|dice|auc|bleu|rouge|psnr|ssim|exact_match|reward");
    const QString text = QString::fromStdString(name);
    if (text.contains(neither) || text.contains(lower) == text.contains(higher))
        return {};
    return text.contains(higher);
}

/// The lower, the more people go by it.
int rankOfResult(const std::string& name)
{
    if (name.starts_with("time_to_train"))
        return 0;
    if (metric::hasWord(name, {"train", "training"}) || name == metric::Loss)
        return 3;
    return metric::isLoss(name) || name.ends_with('5') ? 2 : 1;
}

/// A stated result, or else where the curve of that name ends. Empty for a run that has neither.
std::optional<double> closingValue(const Run& run, const std::string& name)
{
    if (const auto stated = run.results.find(name); stated != run.results.end())
        return stated->second;
    const Series* series = run.series(name);
    if (!series)
        return {};
    // One batch's loss is mostly chance.
    const std::size_t count = name == metric::Loss ? std::clamp<std::size_t>(series->size() / 10, 1, 1000) : 1;
    double sum = 0;
    for (std::size_t i = series->size() - count; i < series->size(); ++i)
        sum += series->values[i];
    return sum / static_cast<double>(count);
}

/// Of those that have the figure and didn't fail. Empty if none has, or if one ends in NaN.
std::optional<Spread> closingSpread(const CellRuns& runs, const std::string& name)
{
    std::vector<double> values;
    for (const EvaluatedRun* run : runs) {
        if (const auto value = closingValue(*run->run, name); value && !healthOf(*run->run).hasFailed())
            values.push_back(*value);
    }
    const bool areFinite = std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
    return values.empty() || !areFinite ? std::nullopt : std::optional(spreadOf(values));
}

/// By the first of the names that both sides have.
std::optional<Standing> standingOf(const CellRuns& baselines, const CellRuns& runs,
                                   const std::vector<std::string>& names)
{
    for (const std::string& name : names) {
        const auto before = closingSpread(baselines, name);
        const auto after = closingSpread(runs, name);
        const auto interval = before && after ? differenceInterval(*before, *after) : std::nullopt;
        const auto isHigher = isHigherBetter(name);
        if (!interval || !isHigher)
            continue;
        using enum Standing::Outcome;
        // Runs that end on the very same value are reruns, which show nothing of chance.
        const bool varies = before->deviation + after->deviation > 1e-12 * std::abs(before->mean);
        if (!varies)
            continue;
        const bool isClear = interval->low > 0 || interval->high < 0;
        const auto outcome = !isClear ? CannotTell : (interval->low > 0) == *isHigher ? Better : Worse;
        return Standing{runs, name, *before, *after, *interval, outcome};
    }
    return {};
}

} // namespace

std::vector<std::string> rankedResults(const Evaluation& evaluation)
{
    std::map<std::string, int> counts;
    for (const EvaluatedRun& run : evaluation.runs) {
        for (const auto& [name, value] : run.run->results)
            ++counts[name];
    }
    std::vector<std::string> names;
    for (const auto& [name, count] : counts) {
        if (isHigherBetter(name).has_value())
            names.push_back(name);
    }
    std::ranges::stable_sort(names, {},
                             [&](const std::string& name) { return std::pair(rankOfResult(name), -counts[name]); });
    return names;
}

std::vector<Standing> standingsOf(const Evaluation& evaluation)
{
    std::vector<std::string> names = rankedResults(evaluation);
    names.insert(names.end(), {metric::EvalLoss, metric::Loss});
    if (evaluation.options.metric != metric::Loss)
        names.insert(names.begin(), evaluation.options.metric);

    std::vector<Standing> standings;
    const auto cells = runsByCell(evaluation);
    for (const auto& row : cells) {
        for (const auto& [side, runs] : row) {
            if (runs.front()->role != Role::Candidate || !areRepeats(runs, *evaluation.study))
                continue;
            const Study::Place& place = evaluation.study->places[evaluation.baselineOf(*runs.front()).entry];
            if (!place.caseIndex || !place.sideIndex || place.sideIndex == side)
                continue;
            if (auto standing = standingOf(cells[*place.caseIndex].at(*place.sideIndex), runs, names))
                standings.push_back(std::move(*standing));
        }
    }
    return standings;
}

} // namespace lockstep
