#include "models/analysis/outputs/RivalFields.h"

#include "models/run/ExpectedAnswers.h"

#include <algorithm>
#include <map>

namespace lockstep {
namespace {

bool isExpected(const RivalField& rival)
{
    return !rival.isNamedLikeReply && namesExpectedAnswer(rival.name);
}

/// An expected answer is the same in every set that has it, though a data set may give one prompt several.
std::string differingExpected(const OutputComparison& comparison, std::span<const ResponseRef> responses)
{
    std::map<std::string_view, std::map<std::uint32_t, std::set<std::size_t>>> values;
    for (const ResponseRef ref : responses) {
        for (const RivalField& rival : comparison.view(ref).response->rivals) {
            if (isExpected(rival))
                values[rival.name][ref.set].insert(rival.hash);
        }
    }
    for (const auto& [name, bySet] : values) {
        for (const auto& [set, hashes] : bySet) {
            if (hashes != bySet.begin()->second)
                return std::string(name);
        }
    }
    return {};
}

} // namespace

std::set<std::string> labelFields(const OutputComparison& comparison)
{
    std::set<std::string> labels;
    std::set<std::string> others;
    for (const OutputSetResult& result : comparison.sets) {
        std::map<std::string_view, std::size_t> first;
        for (const OutputResponse& response : result.run->outputs->responses) {
            for (const RivalField& rival : response.rivals) {
                const bool varies = first.try_emplace(rival.name, rival.hash).first->second != rival.hash;
                (varies || rival.isNamedLikeReply ? others : labels).insert(rival.name);
            }
        }
    }
    std::erase_if(labels, [&](const std::string& name) { return others.contains(name); });
    return labels;
}

std::string differingRival(const OutputComparison& comparison, std::span<const ResponseRef> responses,
                           const std::set<std::string>& labels)
{
    std::map<std::string_view, std::size_t> seen;
    for (const ResponseRef ref : responses) {
        for (const RivalField& rival : comparison.view(ref).response->rivals) {
            if (!labels.contains(rival.name) && !isExpected(rival)
                && seen.try_emplace(rival.name, rival.hash).first->second != rival.hash)
                return rival.name;
        }
    }
    const auto isInAll = [&](const RivalField& rival) {
        return std::ranges::all_of(responses, [&](ResponseRef ref) {
            const std::vector<RivalField>& rivals = comparison.view(ref).response->rivals;
            return std::ranges::count(rivals, rival.hash, &RivalField::hash) > 0;
        });
    };
    for (const ResponseRef ref : {responses.front(), responses.back()}) {
        for (const RivalField& rival : comparison.view(ref).response->rivals) {
            if (rival.isOtherOutput && !isInAll(rival))
                return rival.name;
        }
    }
    // Where the field that was read may be the question, the reply may have another name in each set, or be missing.
    for (const ResponseRef ref : responses) {
        const OutputResponse& response = *comparison.view(ref).response;
        for (const auto& [name, hash] : seen) {
            if (response.isPlainField && std::ranges::count(response.rivals, hash, &RivalField::hash) == 0)
                return std::string(name);
        }
    }
    return differingExpected(comparison, responses);
}

} // namespace lockstep
