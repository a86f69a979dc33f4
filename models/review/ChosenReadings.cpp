#include "models/review/ChosenReadings.h"

#include "models/analysis/OtherReadings.h"
#include "models/review/RunEdits.h"
#include "models/text/MessageText.h"

#include <algorithm>

namespace lockstep {
namespace {

Item withAnswers(const RunEntry& entry)
{
    const RunPtr read = entry.read.as<Run>();
    if (!read || entry.takesOtherReading.empty())
        return entry.read;
    auto run = std::make_shared<Run>(*read);
    for (std::size_t index = read->doubts.size(); index-- > 0;) {
        const Doubt& doubt = read->doubts[index];
        const auto answer = entry.takesOtherReading.find(keyOf(doubt));
        if (answer == entry.takesOtherReading.end() || (answer->second && !hasOtherReading(doubt)))
            continue;
        settleDoubt(*run, index, answer->second);
        run->findings.push_back({(answer->second ? Message("reading-chosen/other") : Message("reading-chosen/this"))
                                     .with("doubt", sentence(doubt.message).toStdString())
                                     .with("key", answer->first)});
    }
    return run;
}

} // namespace

std::string keyOf(const Doubt& doubt)
{
    std::string key = std::string(nameOf(doubt.about)).append(" ").append(doubt.message.id());
    for (const auto& [name, argument] : doubt.message.arguments()) {
        if (const auto* text = std::get_if<std::string>(&argument))
            key.append(" ").append(name).append("=").append(*text);
    }
    return key;
}

Item withChosenReadings(const RunEntry& entry)
{
    Item item = withAnswers(entry);
    if (!entry.isReadDifferently || item->sources.empty() || !entry.recordedFingerprint.empty())
        return item;
    return withWarning(item, (entry.decision == Decision::None ? Message("reading-changed/values")
                                                               : Message("reading-changed/after-decision"))
                                 .with("file", item->sources.front().fileName()));
}

std::vector<RunId> runsInDoubt(const std::vector<RunEntry>& entries, const std::string& key)
{
    std::vector<RunId> ids;
    for (const RunEntry& entry : entries) {
        const RunPtr run = entry.read.as<Run>();
        if (run && std::ranges::count(run->doubts, key, keyOf) > 0 && !entry.takesOtherReading.contains(key))
            ids.push_back(entry.id);
    }
    return ids;
}

std::vector<Doubt> joinedDoubts(const std::vector<RunPtr>& parts)
{
    std::map<std::string, Doubt> byKey;
    for (const RunPtr& part : parts) {
        for (const Doubt& doubt : part->doubts)
            byKey.try_emplace(keyOf(doubt), doubt);
    }
    std::vector<Doubt> doubts;
    doubts.reserve(byKey.size());
    for (auto& [key, doubt] : byKey) {
        std::vector<RunPtr> others;
        others.reserve(parts.size());
        for (const RunPtr& part : parts) {
            Run other = *part;
            if (const auto own = std::ranges::find(other.doubts, key, keyOf); own != other.doubts.end())
                settleDoubt(other, static_cast<std::size_t>(own - other.doubts.begin()), true);
            other.doubts.clear();
            others.push_back(std::make_shared<Run>(std::move(other)));
        }
        Run whole = joinedRun(others);
        for (auto& [name, series] : doubt.otherMetrics)
            series = std::move(whole.metrics[name]);
        if (!doubt.otherPeakMemoryMib.empty())
            doubt.otherPeakMemoryMib = whole.peakMemoryMib;
        doubts.push_back(std::move(doubt));
    }
    return doubts;
}

} // namespace lockstep
