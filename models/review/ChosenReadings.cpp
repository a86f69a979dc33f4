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

} // namespace lockstep
