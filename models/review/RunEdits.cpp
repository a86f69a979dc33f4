#include "models/review/RunEdits.h"

#include "models/analysis/Comparability.h"
#include "models/readers/assemble/LossParts.h"
#include "models/readers/assemble/MetricKinds.h"
#include "models/readers/records/Combine.h"
#include "models/readers/records/JoinedDoubts.h"
#include "models/readers/speed/RateScope.h"
#include "models/review/ReviewState.h"
#include "models/run/Shift.h"
#include "models/sources/Secrets.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace lockstep {
namespace {

void shiftRun(Run& run, Step shift)
{
    shiftSteps(run, shift);
    if (run.plannedLastStep)
        *run.plannedLastStep += shift;
    // The format's way of counting no longer describes these steps.
    run.stepOrigin.reset();
}

void overrideSetting(ItemInfo& run, const std::string& key, const std::string& text)
{
    const Setting value = Setting::fromText(text, Origin::User);
    if (const Setting* stated = run.config.find(key);
        stated && stated->origin != Origin::Derived && !stated->sameValue(value)) {
        const bool fromLog = stated->file.empty() && !run.sources.empty();
        const std::string file = fromLog ? run.sources.front().fileName() : stated->file;
        run.findings.push_back({Message("config-conflict/by-hand")
                                    .with("key", key)
                                    .with("value", text)
                                    .with("stated", stated->text)
                                    .with("file", file),
                                Severity::Warning});
    }
    run.config.set(key, value);
}

Step firstStepOf(const RunPtr& run)
{
    if (const Series* loss = run->series(metric::Loss))
        return loss->steps.front();
    Step first = std::numeric_limits<Step>::infinity();
    for (const auto& [name, series] : run->metrics)
        first = series.empty() ? first : std::min(first, series.steps.front());
    return first;
}

void appendFrom(const Series& from, std::size_t begin, std::uint32_t sourceOffset, Series& to)
{
    if (to.empty()) {
        to.sourceKey = from.sourceKey;
        to.averaging = from.averaging;
    }
    for (std::size_t i = begin; i < from.size(); ++i) {
        Position position = from.positions[i];
        position.source += sourceOffset;
        to.append(from.steps[i], from.values[i], position);
    }
}

/// Moves everything from `seam` on into a replaced attempt.
void cutAt(Run& run, Step seam)
{
    Attempt attempt{.config = run.config, .restartStep = seam};
    for (auto& [name, series] : run.metrics) {
        const std::size_t kept = series.steps.lowerBound(seam);
        if (kept < series.size())
            appendFrom(series, kept, 0, attempt.metrics[name]);
        series.steps.truncate(kept);
        series.values.truncate(kept);
        series.positions.truncate(kept);
    }
    std::erase_if(run.resumeSteps, [seam](Step step) { return step >= seam; });
    if (!attempt.metrics.empty())
        run.replaced.push_back(std::move(attempt));
}

bool tellsHowItEnded(const Finding& finding)
{
    return finding.isOn(Topic::Crash, Topic::OutOfMemory, Topic::Unfinished, Topic::PlannedExit, Topic::NoSteps,
                        Topic::NoLoss);
}

/// Call before the run's own metrics are continued, since a rank that is left empty has those.
void continueRanks(Run& run, const Run& next, Step seam, std::uint32_t sourceOffset)
{
    for (const auto& [rank, metrics] : next.ranks)
        run.ranks.try_emplace(rank);
    run.ranksAreTurns = run.ranksAreTurns || next.ranksAreTurns;
    for (auto& [rank, metrics] : run.ranks) {
        const auto later = next.ranks.find(rank);
        const bool hasOwnLater = later != next.ranks.end() && !later->second.empty();
        if (metrics.empty() && !hasOwnLater)
            continue;
        Run joined;
        joined.metrics = metrics.empty() ? run.metrics : metrics;
        cutAt(joined, seam);
        for (const auto& [name, series] : hasOwnLater ? later->second : next.metrics)
            appendFrom(series, series.steps.lowerBound(seam), sourceOffset, joined.metrics[name]);
        metrics = std::move(joined.metrics);
    }
}

void continueWith(Run& run, const RunPtr& next)
{
    const auto offset = static_cast<std::uint32_t>(run.sources.size());
    run.sources.insert(run.sources.end(), next->sources.begin(), next->sources.end());
    const Step seam = firstStepOf(next);
    if (!std::isfinite(seam))
        return;
    continueRanks(run, *next, seam, offset);
    addFactsOf(*next, offset, run);
    run.exitsAsPlanned = next->exitsAsPlanned;
    for (const Doubt& doubt : next->doubts) {
        if (std::ranges::none_of(run.doubts, [&](const Doubt& known) { return isSameQuestion(known, doubt); }))
            run.doubts.push_back(doubt);
    }
    run.results = next->results;
    run.closingSpeed = next->closingSpeed;
    cutAt(run, seam);
    for (const auto& [name, series] : next->metrics)
        appendFrom(series, series.steps.lowerBound(seam), offset, run.metrics[name]);
    for (const Attempt& attempt : next->replaced) {
        run.replaced.push_back({.config = attempt.config, .restartStep = attempt.restartStep});
        for (const auto& [name, series] : attempt.metrics)
            appendFrom(series, 0, offset, run.replaced.back().metrics[name]);
    }
    run.resumeSteps.push_back(seam);
    run.resumeSteps.insert(run.resumeSteps.end(), next->resumeSteps.begin(), next->resumeSteps.end());

    std::erase_if(run.findings, tellsHowItEnded);
    run.findings.push_back(
        {Message("restart/joined").with("name", next->name).with("step", seam), Severity::Info, seam});
    for (Finding finding : next->findings) {
        if (finding.position)
            finding.position->source += offset;
        run.findings.push_back(std::move(finding));
    }
    for (const std::string& key : differingKeys(run.config, next->config, SettingClass::Work)) {
        run.findings.push_back({Message("config-conflict/launches")
                                    .with("key", key)
                                    .with("before", run.config.find(key)->text)
                                    .with("after", next->config.find(key)->text)
                                    .with("step", seam),
                                Severity::Warning, seam});
    }
    run.config.merge(next->config);
    run.config.derive();
    run.dump = run.dump ? run.dump : next->dump;
    run.timers.insert(next->timers.begin(), next->timers.end());
}

} // namespace

void stateSetting(RunEntry& entry, const std::string& key, const std::string& text)
{
    entry.overrides[key] = settingWithoutSecrets(key, text);
}

Item edited(const Item& item, Step shift, const std::map<std::string, std::string>& overrides, const std::string& label)
{
    if (shift != 0 && item.is<Run>()) {
        auto run = std::make_shared<Run>(*item.as<Run>());
        shiftRun(*run, shift);
        run->findings.push_back({Message("shifted").with("shift", shift), Severity::Info, {}, {}, shift});
        return edited(run, 0, overrides, label);
    }
    if (overrides.empty() && label.empty())
        return item;
    ItemInfo info = *item;
    for (const auto& [key, text] : overrides)
        overrideSetting(info, key, text);
    info.config.derive();
    if (!label.empty())
        info.name = label;
    Item changed = item.with(std::move(info));
    const auto isAnswered = [&](const Doubt& doubt) { return overrides.contains(doubt.settledBy); };
    if (const RunPtr run = changed.as<Run>(); run && std::ranges::any_of(run->doubts, isAnswered))
        return std::make_shared<Run>(withScopeSettledAgain(*run, isAnswered));
    return changed;
}

Item renamed(const Item& item, std::string name)
{
    if (item->name == name)
        return item;
    ItemInfo info = *item;
    info.name = std::move(name);
    return item.with(std::move(info));
}

Item withWarning(const Item& item, Message warning)
{
    ItemInfo info = *item;
    info.findings.insert(info.findings.begin(), {std::move(warning), Severity::Warning});
    return item.with(std::move(info));
}

Run joinedRun(std::vector<RunPtr> parts)
{
    std::ranges::stable_sort(parts, {}, firstStepOf);
    Run run = *parts.front();
    std::vector<JoinedPart> joined{{parts.front().get()}};
    for (std::size_t i = 1; i < parts.size(); ++i) {
        joined.push_back({parts[i].get(), static_cast<std::uint32_t>(run.sources.size())});
        continueWith(run, parts[i]);
    }
    for (Doubt& doubt : run.doubts)
        joinOtherReading(doubt, joined);
    return run;
}

Run withoutReplacedAttempts(Run run)
{
    run.replaced.clear();
    std::erase_if(run.findings, [](const Finding& finding) { return finding.isOn(Topic::Restart); });
    return run;
}

Run attemptAsRun(const Run& run, std::size_t index)
{
    const Attempt& attempt = run.replaced.at(index);
    Run result{{.name = run.name + " #" + std::to_string(index + 1), .format = run.format, .sources = run.sources}};
    result.metrics = attempt.metrics;
    result.timers = run.timers;
    result.stepOrigin = run.stepOrigin;
    result.stepAxis = run.stepAxis;
    // The other readings are of the last attempt only.
    for (const Doubt& doubt : run.doubts)
        result.doubts.push_back({.about = doubt.about, .message = doubt.message, .settledBy = doubt.settledBy});
    // Names and side files describe every attempt; what the log says describes one launch.
    for (const auto& [key, statements] : run.config.all()) {
        for (const Setting& statement : statements) {
            if (statement.origin != Origin::Log)
                result.config.set(key, statement);
        }
    }
    findOtherLosses(result);
    findMetricKinds(result);
    result.tellsOfOverflows = run.tellsOfOverflows;
    result.config.merge(attempt.config);
    result.config.derive();
    return result;
}

} // namespace lockstep
