#include "models/review/saving/BundleCheck.h"

#include "models/analysis/Comparability.h"
#include "models/readers/formats/FileNames.h"
#include "models/review/RunIdentity.h"
#include "models/review/Stages.h"
#include "models/run/OutputSet.h"
#include "models/run/Ranges.h"
#include "models/sources/SecretNames.h"
#include "models/sources/Secrets.h"

namespace lockstep {
namespace {

bool sameSettings(const Config& a, const Config& b)
{
    const auto isMasked = [](const std::optional<Setting>& value) {
        return value && contains(value->text, SecretMask);
    };
    return std::ranges::none_of(configDifferences(a, b), [&](const SettingDifference& d) {
        return setting::isCommon(d.key) && !(isMasked(d.baseline) && isMasked(d.candidate));
    });
}

/// The masks in answers may differ from those in their file, so there the verdict has to tell.
bool isReadAlike(const Item& before, const Item& after)
{
    if (!before.isSameKind(after) || !sameSettings(before->config, after->config))
        return false;
    if (const auto file = before.as<OutputFile>())
        return file->outputs->responses.size() == after.as<OutputFile>()->outputs->responses.size();
    const auto sameMode = [](const auto& a, const auto& b) {
        return a.first == b.first && a.second.state == b.second.state;
    };
    return fingerprintOf(before) == fingerprintOf(after)
           && (!before.is<Run>() || std::ranges::equal(before.as<Run>()->markers, after.as<Run>()->markers, sameMode));
}

/// A key that a model wrote is also in its answer's tokens, in pieces that no mask finds.
bool spellsKey(const OutputSet& set)
{
    return std::ranges::any_of(set.answers, [&](const Answer& answer) {
        if (!contains(answer.text, SecretMask))
            return false;
        std::string spelled;
        for (const std::uint32_t token : answer.tokens)
            spelled += set.vocabulary[token].text.value_or("");
        return holdsKey(spelled);
    });
}

/// The name of a file that still holds a secret.
std::optional<std::string> leakOf(const Item& item)
{
    for (const auto& [key, statements] : item->config.all()) {
        for (const Setting& value : statements) {
            if (!value.secrets.empty())
                return value.file.empty() ? item->sources.front().fileName() : std::string(nameOf(value.file));
        }
    }
    if (const auto file = item.as<OutputFile>(); file && spellsKey(*file->outputs))
        return item->sources.front().fileName();
    return std::nullopt;
}

bool isJudgedAlike(const EvaluatedItem& before, const EvaluatedItem& after)
{
    return before.role == after.role && before.baseline == after.baseline && !before.comparison == !after.comparison
           && (!before.comparison || before.comparison->verdict == after.comparison->verdict);
}

Message differs(const RunEntry& entry)
{
    return Message("review/bundle-differs").with("name", entry.read->name);
}

} // namespace

std::optional<Message> checkBundle(const ReviewState& state, const ReviewState& reread, const std::stop_token& stop)
{
    for (std::size_t index = 0; index < state.runs.size(); ++index) {
        const Item& after = reread.runs.at(index).read;
        if (const auto file = leakOf(after))
            throw ReadError(Message("review/secret-left").with("log", *file));
        if (!isReadAlike(state.runs[index].read, after))
            return differs(state.runs[index]);
    }
    const EvaluationPtr before = evaluateVerdicts(state, nullptr, stop);
    const EvaluationPtr after = evaluateVerdicts(reread, nullptr, stop);
    if (!before || !after)
        return std::nullopt;
    for (const EvaluatedItem& item : before->items()) {
        const EvaluatedRun* run = before->find(item.id);
        const EvaluatedRun* other = after->find(item.id);
        if (!isJudgedAlike(item, after->item(item.id)) || (run && other && run->isOtherModel != other->isOtherModel))
            return differs(*state.find(item.id));
    }
    if (before->outputs && before->outputsVerdict != after->outputsVerdict)
        return differs(*state.find(before->outputSets.front().id));
    if (before->verdict != after->verdict && !state.runs.empty())
        return differs(state.runs.front());
    return std::nullopt;
}

} // namespace lockstep
