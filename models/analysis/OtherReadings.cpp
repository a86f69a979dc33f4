#include "models/analysis/OtherReadings.h"

#include <algorithm>
#include <array>

namespace lockstep {
namespace {

std::string fieldBehind(const Run& run, std::string_view metricName)
{
    const Series* series = run.series(metricName);
    return series ? series->sourceKey : std::string();
}

/// For each metric in doubt: its name, the field that it was read from, and that of the other reading.
std::vector<std::array<std::string, 3>> fieldsInDoubt(const Run& run, const Doubt& doubt)
{
    std::vector<std::array<std::string, 3>> fields;
    for (const auto& [name, series] : doubt.otherMetrics) {
        if (subjectOfMetric(name) == doubt.about)
            fields.push_back({name, fieldBehind(run, name), series.sourceKey});
    }
    return fields;
}

/// The field that the other reading takes, if `counterpart` was read by it and the run was not.
std::optional<std::string> counterpartsField(const Run& run, const Doubt& doubt, const Run& counterpart)
{
    for (const auto& [name, own, other] : fieldsInDoubt(run, doubt)) {
        if (!other.empty() && other != own && other == fieldBehind(counterpart, name))
            return other;
    }
    return {};
}

/// What was worked out from the loss that is given up doesn't describe the one that is taken.
void forgetFormerLoss(Run& run, const Series& taken)
{
    const Series* former = run.series(metric::Loss);
    const std::string formerField = fieldBehind(run, metric::Loss);
    run.ranks.clear();
    run.ranksAreTurns = false;
    std::ranges::replace(run.lossParts, taken.sourceKey, formerField);
    std::erase(run.sideLosses, taken.sourceKey);
    for (Attempt& attempt : run.replaced)
        attempt.metrics.erase(metric::Loss);
    std::erase_if(run.findings, [&](const Finding& finding) { return finding.code() == "no-loss" && !taken.empty(); });
    if (!former || taken.empty() || former->range() == taken.range())
        return;
    run.replaced.clear();
    run.resumeSteps.clear();
    run.plannedLastStep.reset();
    run.stepOrigin.reset();
}

void takeOtherReading(Run& run, const Doubt& doubt)
{
    if (const auto loss = doubt.otherMetrics.find(metric::Loss); loss != doubt.otherMetrics.end())
        forgetFormerLoss(run, loss->second);
    for (const auto& [name, series] : doubt.otherMetrics) {
        if (series.empty())
            run.metrics.erase(name);
        else
            run.metrics[name] = series;
    }
    std::erase_if(run.lossParts, [&](const std::string& name) { return name == metric::Loss || !run.series(name); });
    if (!doubt.otherPeakMemoryMib.empty()) {
        run.peakMemoryMib = doubt.otherPeakMemoryMib;
        run.allocatedMibByRank.clear();
        run.restingMibByRank.clear();
    }
}

/// Takes each other reading whose field all the counterparts were read by.
RunPtr withFieldsOf(RunPtr run, const std::vector<RunPtr>& counterparts)
{
    for (std::size_t index = run->doubts.size(); index-- > 0;) {
        const auto fieldOf = [&](const RunPtr& other) { return counterpartsField(*run, run->doubts[index], *other); };
        if (!std::ranges::all_of(counterparts, [&](const RunPtr& other) { return fieldOf(other).has_value(); }))
            continue;
        auto changed = std::make_shared<Run>(*run);
        settleDoubt(*changed, index, true);
        changed->findings.push_back(
            {Message("reading-chosen/same-field").with("name", fieldOf(counterparts.front()).value_or(""))});
        run = std::move(changed);
    }
    return run;
}

} // namespace

std::string_view nameOf(Doubt::About about)
{
    static constexpr auto names = std::to_array<std::string_view>({"loss", "step", "speed", "memory"});
    return names.at(static_cast<std::size_t>(about));
}

std::optional<Doubt::About> subjectOfMetric(std::string_view metricName)
{
    using namespace metric;
    static constexpr auto ofSpeed = std::to_array<std::string_view>(
        {StepTimeMs, SamplesPerS, SamplesPerSPerDevice, TokensPerS, TokensPerSPerDevice, TflopsPerDevice});
    if (std::ranges::count(ofSpeed, metricName) > 0)
        return Doubt::About::Speed;
    if (metricName == MemoryMib)
        return Doubt::About::Memory;
    return metricName == Loss ? std::optional(Doubt::About::Loss) : std::nullopt;
}

bool hasOtherReading(const Doubt& doubt)
{
    return !doubt.otherMetrics.empty() || !doubt.otherPeakMemoryMib.empty();
}

bool isSameChoice(const Run& run, const Doubt& doubt, const Run& otherRun, const Doubt& otherDoubt)
{
    return doubt.about == otherDoubt.about && doubt.message.id() == otherDoubt.message.id()
           && hasOtherReading(doubt) == hasOtherReading(otherDoubt)
           && fieldsInDoubt(run, doubt) == fieldsInDoubt(otherRun, otherDoubt);
}

void settleDoubt(Run& run, std::size_t index, bool takesOther)
{
    const Doubt doubt = std::move(run.doubts[index]);
    run.doubts.erase(run.doubts.begin() + static_cast<std::ptrdiff_t>(index));
    std::erase_if(run.findings, [&](const Finding& finding) { return finding.message == doubt.message; });
    if (takesOther)
        takeOtherReading(run, doubt);
}

void takeSameFields(std::vector<RunPtr>& runs, const std::vector<std::optional<std::size_t>>& baselines)
{
    std::map<std::size_t, std::vector<RunPtr>> heldAgainst;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const auto baseline = baselines[index];
        if (!runs[index] || !baseline || !runs[*baseline])
            continue;
        runs[index] = withFieldsOf(runs[index], {runs[*baseline]});
        heldAgainst[*baseline].push_back(runs[index]);
    }
    for (const auto& [baseline, others] : heldAgainst)
        runs[baseline] = withFieldsOf(runs[baseline], others);
}

} // namespace lockstep
