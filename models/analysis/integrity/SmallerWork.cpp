#include "models/analysis/integrity/Probes.h"

namespace lockstep::integrity {

MaybeFinding findSmallerWork(const Config& baseline, const Config& candidate, const std::set<std::string>& waived)
{
    using namespace setting;
    std::string list;
    bool isModel = false;
    for (const std::string_view key : {Layers, HiddenSize, FfnHiddenSize, KvHeads, Experts, SeqLen}) {
        const Setting* before = baseline.find(key);
        const Setting* after = candidate.find(key);
        if (!before || !after || !(before->number > 0) || !(after->number > 0) || after->number == before->number)
            continue;
        // Larger in one way and smaller in another is just different work, and the verdict says so.
        if (after->number > before->number)
            return {};
        if (waived.contains(std::string(key)))
            continue;
        list.append(list.empty() ? "" : ", ").append(key).append(" " + before->text + " → " + after->text);
        isModel = isModel || key != SeqLen;
    }
    if (list.empty())
        return {};
    Message message = isModel ? Message("config-mismatch/smaller-model") : Message("config-mismatch/smaller-sequence");
    return warning(std::move(message).with("settings", list));
}

} // namespace lockstep::integrity
