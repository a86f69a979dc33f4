#include "models/analysis/Losses.h"

#include "models/analysis/metrics/Reinforcement.h"
#include "models/run/Characters.h"

#include <algorithm>
#include <set>

namespace lockstep {
namespace {

/// What tells one loss from another: `train/box_loss` and `Loss_box` are both `box`.
std::string subjectOf(std::string_view name)
{
    std::string letters;
    for (const char c : name) {
        if (isAlphanumeric(c) || isBeyondAscii(c))
            letters += toLower(c);
    }
    for (const std::string_view word : {"losses", "loss", "training", "train"}) {
        for (std::size_t at = letters.find(word); at != std::string::npos; at = letters.find(word))
            letters.erase(at, word.size());
    }
    return letters;
}

bool isPart(const Run& run, const std::string& name)
{
    return std::ranges::find(run.lossParts, name) != run.lossParts.end();
}

/// The name under which the run has the loss that a log calls `sourceKey`.
std::optional<std::string> lossCalled(const Run& run, std::string_view sourceKey)
{
    const Series* main = run.series(metric::Loss);
    if (!main || sourceKey.empty())
        return {};
    const std::string subject = subjectOf(sourceKey);
    if (subjectOf(main->sourceKey) == subject)
        return metric::Loss;
    for (const auto& [name, series] : run.metrics) {
        // A closing average may have the name of another log's curve.
        const bool isCurve = isPart(run, name) || (metric::isLoss(name) && 2 * series.size() >= main->size());
        if (isCurve && subjectOf(series.sourceKey) == subject)
            return name;
    }
    return {};
}

void rename(Metrics& metrics, const std::string& from, const std::string& to)
{
    if (auto node = metrics.extract(from)) {
        node.key() = to;
        metrics.insert(std::move(node));
    }
}

RunPtr withLoss(const Run& original, const std::string& part)
{
    auto run = std::make_shared<Run>(original);
    const std::string former = run->series(metric::Loss)->sourceKey;
    const auto exchange = [&](Metrics& metrics) {
        rename(metrics, metric::Loss, former);
        rename(metrics, part, metric::Loss);
    };
    exchange(run->metrics);
    for (auto& [rank, metrics] : run->ranks)
        exchange(metrics);
    for (Attempt& attempt : run->replaced)
        exchange(attempt.metrics);
    std::ranges::replace(run->lossParts, part, former);
    std::erase_if(run->findings, [](const Finding& finding) { return finding.message.id() == "guess/loss"; });
    return run;
}

} // namespace

Counterparts counterpartsOf(const Run& baseline, const Run& candidate, const std::string& metricName)
{
    const Series* before = baseline.series(metricName);
    const Series* after = candidate.series(metricName);
    if (!after && !candidate.rewards.empty() && isRewardOf(baseline, metricName))
        return {metricName, candidate.rewards.front()};
    if (metricName != metric::Loss) {
        const bool isTrainingLoss = isPart(baseline, metricName) || isPart(candidate, metricName)
                                    || (metric::isLoss(metricName) && metricName != metric::EvalLoss);
        const auto nameIn = [&](const Run& run, const Series* series) {
            return series || !isTrainingLoss ? metricName : lossCalled(run, metricName).value_or(metricName);
        };
        return {nameIn(baseline, before), nameIn(candidate, after)};
    }
    if (!before || !after || before->sourceKey == after->sourceKey)
        return {metricName, metricName};
    if (const auto name = lossCalled(candidate, before->sourceKey))
        return {metricName, *name};
    return {lossCalled(baseline, after->sourceKey).value_or(metricName), metricName};
}

std::vector<std::string> otherLosses(const Run& baseline, const Run& candidate)
{
    if ((baseline.lossParts.empty() && candidate.lossParts.empty()) || !baseline.series(metric::Loss)
        || !candidate.series(metric::Loss))
        return {};
    const Counterparts main = counterpartsOf(baseline, candidate, metric::Loss);
    std::set<std::string> subjects{subjectOf(baseline.series(main.baseline)->sourceKey),
                                   subjectOf(candidate.series(main.candidate)->sourceKey)};
    std::vector<std::string> names;
    for (const Run* run : {&baseline, &candidate}) {
        std::vector<std::string> parts = run->lossParts;
        if (!parts.empty())
            parts.push_back(run->series(metric::Loss)->sourceKey);
        for (const std::string& part : parts) {
            if (subjects.insert(subjectOf(part)).second)
                names.push_back(part);
        }
    }
    return names;
}

void showSameLoss(std::vector<RunPtr>& runs)
{
    std::vector<std::string> shown;
    for (RunPtr& run : runs) {
        const Series* own = run->series(metric::Loss);
        if (!own || run->lossParts.empty() || run->series(own->sourceKey))
            continue;
        std::optional<std::string> name;
        for (auto key = shown.begin(); !name && key != shown.end(); ++key)
            name = lossCalled(*run, *key);
        if (!name)
            shown.push_back(own->sourceKey);
        else if (isPart(*run, *name))
            run = withLoss(*run, *name);
    }
}

} // namespace lockstep
