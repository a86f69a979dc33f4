#include "models/analysis/Fairness.h"

#include "models/analysis/Blocks.h"

#include <algorithm>
#include <regex>

namespace lockstep {
namespace {

// Honest reruns stray step by step, but their means stay far closer than this.
constexpr double FurthestRepeatMean = 0.1;

Message withValues(Message message, const SettingDifference& difference)
{
    return std::move(message)
        .with("key", difference.key)
        .with("baseline", difference.baseline->text)
        .with("candidate", difference.candidate->text);
}

/// Step lines may state a batch that the arguments don't, as when it ramps up.
std::optional<SettingDifference> loggedBatchDifference(const Run& baseline, const Run& candidate, StepRange window)
{
    for (const char* name : {"global batch size", "global_batch_size"}) {
        const Series* before = baseline.series(name);
        const Series* after = candidate.series(name);
        if (!before || !after
            || (areIdentical(before->steps, after->steps) && areIdentical(before->values, after->values)))
            continue;
        const IndexRange indices = indicesIn(before->steps, window);
        for (std::size_t i = indices.begin, j = 0; i < indices.end; ++i) {
            while (j + 1 < after->size() && after->steps[j] < before->steps[i])
                ++j;
            if (after->steps[j] == before->steps[i] && std::abs(after->values[j] - before->values[i]) > 0) {
                return SettingDifference{setting::GlobalBatch, SettingClass::Work,
                                         Setting::fromNumber(before->values[i], Origin::Log),
                                         Setting::fromNumber(after->values[j], Origin::Log)};
            }
        }
    }
    return {};
}

/// The `7b` of Qwen2-7B-Instruct. The rest of a name differs between one model's copies and formats.
std::string sizeInName(const std::string& name)
{
    static const std::regex size(R"((?:^|[-_/ ])((?:\d+x)?\d+(?:\.\d+)?[bm])(?:$|[-_/. ]))", std::regex::icase);
    std::smatch match;
    const std::string tail = name.substr(name.size() - std::min<std::size_t>(name.size(), 200));
    std::string found = std::regex_search(tail, match, size) ? match.str(1) : std::string();
    if (!found.empty())
        found.back() = found.back() == 'b' || found.back() == 'B' ? 'b' : 'm';
    return found;
}

/// Whether a difference that usually leaves the work as it is changes it in these two runs.
bool changesWork(const SettingDifference& difference, const Config& baseline, const Config& candidate)
{
    if (!difference.isKnownOnBothSides())
        return false;
    if (difference.key == setting::Model) {
        const std::string before = sizeInName(difference.baseline->text);
        const std::string after = sizeInName(difference.candidate->text);
        return !before.empty() && !after.empty() && before != after;
    }
    // With no sign of other devices or accumulation, a bare batch size is the job's.
    const auto makesUpForIt = [&](const char* key) { return baseline.number(key) != candidate.number(key); };
    return (difference.key == "arg.batch_size" || difference.key == "arg.train_batch_size")
           && difference.baseline->number && difference.candidate->number
           && !(baseline.find(setting::GlobalBatch) && candidate.find(setting::GlobalBatch))
           && std::ranges::none_of(std::array{setting::WorldSize, setting::Dp, setting::Ga, setting::Tp, setting::Pp},
                                   makesUpForIt);
}

bool meanIsFarOff(const Aligned& aligned)
{
    double delta = 0;
    double size = 0;
    for (std::size_t i = 0; i < aligned.size(); ++i) {
        if (aligned.isFinite(i)) {
            delta += aligned.delta(i);
            size += std::abs(aligned.baseline[i]);
        }
    }
    return std::abs(delta) > FurthestRepeatMean * size;
}

bool isSame(const Series& a, const Series& b)
{
    return std::ranges::equal(a.values, b.values);
}

} // namespace

std::vector<Finding> examineSettings(const Run& baseline, const Run& candidate, const std::set<std::string>& waived,
                                     Comparison& comparison)
{
    auto& differences = comparison.differences;
    differences = configDifferences(baseline.config, candidate.config, waived);
    for (SettingDifference& difference : differences) {
        if (changesWork(difference, baseline.config, candidate.config))
            difference.settingClass = SettingClass::Work;
    }
    std::ranges::stable_sort(differences, {}, &SettingDifference::settingClass);
    const auto isBatch = [](const SettingDifference& d) {
        return d.key == setting::GlobalBatch && d.isKnownOnBothSides();
    };
    if (comparison.window && std::ranges::none_of(differences, isBatch)) {
        if (auto logged = loggedBatchDifference(baseline, candidate, *comparison.window)) {
            logged->waived = waived.contains(setting::GlobalBatch);
            differences.insert(differences.begin(), std::move(*logged));
        }
    }
    if (sharesTellingSetting(baseline.config, candidate.config))
        comparison.comparable = true;

    std::vector<Finding> findings;
    for (const SettingDifference& difference : differences) {
        if (!difference.isKnownOnBothSides())
            continue;
        if (difference.settingClass == SettingClass::Work) {
            comparison.comparable = false;
            const Message message =
                difference.waived ? Message("config-mismatch/waived") : Message("config-mismatch/work");
            findings.push_back(
                {withValues(message, difference), difference.waived ? Severity::Info : Severity::Warning});
        } else if (difference.settingClass == SettingClass::Cost) {
            comparison.costSettings.push_back(difference.key);
            if (comparison.speedup.overall || comparison.memoryRatio)
                findings.push_back({withValues(Message("config-mismatch/cost"), difference)});
        }
    }
    // A run whose own launches did different work is no one run to judge or to judge by.
    for (const Run* run : {&baseline, &candidate}) {
        for (const Finding& finding : run->findings) {
            if (finding.message.id() != "config-conflict/launches")
                continue;
            const auto& key = std::get<std::string>(finding.message.arguments().at("key"));
            if (classOf(key) == SettingClass::Work && !waived.contains(key)) {
                comparison.comparable = false;
                findings.push_back({finding.message, Severity::Warning, finding.step});
            }
        }
    }
    return findings;
}

bool tellsOfOtherWork(const Finding& finding)
{
    return finding.message.id() == "config-mismatch/work" || finding.message.id() == "config-conflict/launches";
}

std::vector<Finding> examineRepeats(const MetricPair& pair, const Run& baseline, const std::vector<RunPtr>& repeats)
{
    std::vector<Finding> findings;
    for (const RunPtr& repeat : repeats) {
        const Series* series = repeat->series(counterpartsOf(baseline, *repeat, pair.metric).candidate);
        if (!series || !pair.baseline || !pair.candidate)
            continue;
        if (isSame(*series, *pair.candidate) && !isSame(*series, *pair.baseline))
            findings.push_back({Message("doubtful-repeat/is-candidate").with("name", repeat->name), Severity::Warning});
        else if (!differingKeys(baseline.config, repeat->config, SettingClass::Work).empty()
                 || meanIsFarOff(align(*pair.baseline, *series)))
            findings.push_back({Message("doubtful-repeat/far-off").with("name", repeat->name), Severity::Warning});
    }
    return findings;
}

} // namespace lockstep
